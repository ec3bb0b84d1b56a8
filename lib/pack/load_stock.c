/* In a file of its own, so that only programs that ask for the stock game link its bytes. */
#include "soundscape/content.h"

scape_status scape_content_load_stock(const scape_allocator *allocator, scape_content **content,
                                      scape_error *error)
{
    scape_content_desc desc;
    scape_content_desc_init(&desc, sizeof desc);
    desc.stock = scape_stock_pack();
    if (allocator) desc.allocator = *allocator;
    return scape_content_load(&desc, content, error);
}
