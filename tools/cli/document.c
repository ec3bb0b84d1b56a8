#include "document.h"

#include <stdlib.h>
#include <string.h>

FILE *open_document(document *self)
{
    self->stream = allocated(open_memstream(&self->text, &self->size));
    return self->stream;
}

char *close_document(document *self)
{
    bool is_whole = !ferror(self->stream);
    return allocated(fclose(self->stream) == 0 && is_whole ? self->text : NULL);
}

int save_document(document *self, const char *path)
{
    char *text = close_document(self);
    int code = write_file(path, text, self->size);
    free(text);
    return code;
}

void print_escaped(FILE *out, const char *text)
{
    for (; *text; text++) {
        if (strchr("&<>\"'", *text))
            fprintf(out, "&#%d;", *text);
        else /* XML has no way to write a control character. */
            fputc((unsigned char)*text < ' ' ? ' ' : *text, out);
    }
}
