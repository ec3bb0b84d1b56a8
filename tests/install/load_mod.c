/* Succeeds if mod.yaml, laid over the stock game, defines the enemy "brute". */
#include <soundscape/author.h>

int main(void)
{
    scape_content_desc desc;
    scape_content_desc_init(&desc, sizeof desc);
    desc.stock = scape_stock_pack();
    const char *path = "mod.yaml";
    scape_content *content;
    if (scape_content_load_paths(&desc, &path, 1, &content, NULL) != SCAPE_OK) return 1;
    scape_def brute = scape_content_find(content, SCAPE_KIND_ENEMY, "brute");
    scape_content_destroy(content);
    return brute == 0;
}
