#include <stdarg.h>
#include <stdlib.h>

#include "document.h"

void *allocated(void *memory)
{
    if (!memory) _Exit(report(NULL, "out of memory"));
    return memory;
}

void *with_room(void *items, size_t count, size_t *room, size_t item_size)
{
    if (items && count < *room) return items;
    *room = 2 * count + 16;
    return allocated(realloc(items, *room * item_size));
}

char *text_of(const char *format, ...)
{
    document text;
    va_list values;
    va_start(values, format);
    vfprintf(open_document(&text), format, values);
    va_end(values);
    return close_document(&text);
}
