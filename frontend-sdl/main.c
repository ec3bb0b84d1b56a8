#include "demo.h"
#include "system/system.h"

int main(int argc, char **argv)
{
    scape_prepare_terminal();
    options given;
    options_parse(&given, argc, argv);

    demo *app = allocate(1, sizeof *app);
    scape_error error;
    if (demo_open(app, &given, &error))
        while (!app->screens.wants_quit) demo_frame(app);
    else
        report_failure(&app->notices, NULL, &error);
    demo_close(app);

    int status = app->notices.has_failed ? EXIT_FAILURE : EXIT_SUCCESS;
    free(app);
    return status;
}
