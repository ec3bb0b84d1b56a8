#include "author/baker.h"
#include "base/memory.h"
#include "support/test.h"

static const char *const references[][2] = {
    {"a.mid", NULL},
    {"./x/../a.mid", NULL},
    {"..\\songs\\a.mid", NULL},
    {"b.mid", "cannot read \"songs/b.mid\""},
    {"../../songs/a.mid", "within the content folder"},
    {"/songs/a.mid", "within the content folder"},
    {"C:\\songs\\a.mid", "within the content folder"},
};

TEST_ROUNDS(a_reference_is_relative_to_its_file_and_stays_in_the_folder, COUNT_OF(references))
{
    const scape_file file = {"songs/a.mid", {"", 0}};
    baker bake = {0};
    ASSERT_OK(scape_adopt_allocator(NULL, &bake.memory.allocator, &error));
    scape_dictionary_set(&bake.files, &bake.memory, NULL, file.path, &file);
    const char *refusal = references[round][1];
    ck_assert_ptr_eq(
        scape_bake_follow(&bake, references[round][0], (place){"songs/all.yaml", 3, 9}),
        refusal ? NULL : &file);
    if (refusal) ck_assert(strstr(bake.found.first.message, refusal) && bake.found.first.line == 3);
    scape_arena_release(&bake.memory);
}
