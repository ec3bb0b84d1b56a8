#include "pack/defs/defs.h"

#include "pack/linker.h"

const field_table scape_signal_table = {
    .noun = "signal",
    .section = "signals",
    .doc = "A name with no fields, written `name: {}`. Triggers wait for it, and actions or the "
           "host send it. A line that an enemy says is a signal too.",
    .size = sizeof(signal_def),
    .kind = SCAPE_KIND_SIGNAL,
    .is_def = true,
};

static void finish_int_range(void *self, linker *link)
{
    int_range *range = self;
    if (!scape_link_is_written(link, &range->most)) range->most = range->least;
    if (range->most < range->least)
        scape_link_error(link, &range->most, "a range is written from least to most");
}

static const field int_range_fields[] = {
    FIELD(int_range, least, "least", INT, "The least.", RANGE(0, 1000000),
          .flags = FIELD_SHORTHAND),
    FIELD(int_range, most, "most", INT, "The most; the same as the least if left out.",
          RANGE(0, 1000000)),
};

const field_table scape_int_range_table = {
    PART_TABLE(int_range, "range of whole numbers", int_range_fields),
    .doc = "Written `[2, 4]`, both included, or `3` for exactly that.",
    .is_tuple = true,
    .finish = finish_int_range,
};

static void finish_real_range(void *self, linker *link)
{
    real_range *range = self;
    if (!scape_link_is_written(link, &range->most)) range->most = range->least;
    if (range->most < range->least)
        scape_link_error(link, &range->most, "a range is written from least to most");
}

static const field real_range_fields[] = {
    FIELD(real_range, least, "least", REAL, "The least.", METRES, .flags = FIELD_SHORTHAND),
    FIELD(real_range, most, "most", REAL, "The most; the same as the least if left out.", METRES),
};

const field_table scape_real_range_table = {
    PART_TABLE(real_range, "range", real_range_fields),
    .doc = "Written `[2, 4.5]`, or `3` for exactly that.",
    .is_tuple = true,
    .finish = finish_real_range,
};
