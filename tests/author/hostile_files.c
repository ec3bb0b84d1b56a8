/* Folders made to take all the time or memory there is, or to read what lies outside them. */
#include "base/base.h"
#include "support/shell.h"

/* AddressSanitizer reserves terabytes. */
#ifdef __SANITIZE_ADDRESS__
#define MEMORY_CAP ""
#else
#define MEMORY_CAP "ulimit -v 600000; "
#endif

#define TIMES(count, text) "yes '" text "' | head -n " #count
#define NUMBERED(count, text) "seq -f '" text "' " #count
#define ROOM "echo 'rooms: {r: {tiled: m}}' >a.yaml; "
#define MAP(inside)                                                                                \
    ROOM "(echo '<map orientation=\"orthogonal\" width=\"1\" height=\"1\" tilewidth=\"1\" "        \
         "tileheight=\"1\">'; " inside "; echo '</map>') >m"
#define OBJECTS(count, object)                                                                     \
    "echo '<objectgroup>'; " TIMES(count, object) "; echo '</objectgroup>'"
#define OUTSIDE "it is a link that leads outside the content folder"
#define CLIMBS "must be a relative path within the content folder"

static const char *const folders[][2] = {
    {"truncate -s 65M a.yaml", "at most 64 MB"},
    {"truncate -s 900G m; echo 'songs: {s: {timing: m}}' >a.yaml", "at most 64 MB"},
    {ROOM "truncate -s 17M m", "a map is at most 16 MB"},
    {"mkdir -p $(seq -s / 33); echo >$(seq -s / 33)/a.yaml", "32 folders deep"},
    {"ln -s . loop", "32 folders deep"},
    {ROOM "(printf '{\"a\": '; " TIMES(100000, "[") ") >m", "maximum parsing depth"},
    {MAP(TIMES(1001, "<tileset firstgid=\"1\"/>")), "at most 1000 tilesets"},
    {MAP(OBJECTS(100001, "<object/>")), "at most 100000 objects"},
    {MAP(OBJECTS(1001, "<object type=\"spawn\"/>")), "places at most 1000 objects"},
    {MAP("echo '<tileset firstgid=\"1\"><tile id=\"0\">'; " TIMES(
         10000,
         "<property name=\"a\"/>") "; echo '</tile></tileset>'; " OBJECTS(10000,
                                                                          "<object gid=\"1\"/>")),
     "at most 1000000 properties"},
    {TIMES(100000, "[") " >a.yaml", "nests at most 63 deep"},
    {"(printf '_a: &a '; head -c 1000000 /dev/zero | tr '\\0' x; echo; echo _b:; " TIMES(
         100000, " - *a") ") >a.yaml",
     "each 64 bytes of text"},
    {NUMBERED(100000, "%%TAG !t%g! x") " >a.yaml", "remove the %TAG lines"},
    {"printf 'MThd\\0\\0\\0\\6\\0\\0\\0\\1\\0\\1MTrk\\0\\0\\0\\4\\0\\377/\\0' >m; truncate -s 60M "
     "m; "
     "(echo songs:; " NUMBERED(10000, " s%g: {timing: m}") ") >a.yaml",
     "at most 512 MB of files"},
    {ROOM "(echo '{\"a\": ['; " TIMES(3000000, "{},") ") >m", "1000000 objects and arrays"},
    {ROOM "(echo '<!DOCTYPE map [<!ENTITY e0 \"x\">'; for n in $(seq 40); do "
          "echo \"<!ENTITY e$n '&e$((n-1));&e$((n-1));'>\"; done; echo ']><map a=\"&e40;\"/>') >m",
     "amplification"},
    {ROOM "mkfifo m", "it is not a plain file"},
    {ROOM "ln -s ../secret/a.yaml m", OUTSIDE},
    {"echo 'songs: {s: {timing: ../secret/a.yaml}}' >a.yaml", CLIMBS},
    {"echo \"rooms: {r: {tiled: $PWD/../secret/a.yaml}}\" >a.yaml", CLIMBS},
    {MAP("echo '<tileset firstgid=\"1\" source=\"x/../../secret/a.yaml\"/>'"), CLIMBS},
    {MAP(OBJECTS(1, "<object template=\"t\"/>")) "; echo '<template><tileset "
                                                 "source=\"../secret/a.yaml\"/><object "
                                                 "gid=\"1\"/></template>' >t",
     CLIMBS},
    {ROOM "echo '<!DOCTYPE map [<!ENTITY e SYSTEM \"../secret/a.yaml\">]><map a=\"&e;\"/>' >m",
     "external entity"},
    {"ln -s ../secret linked", OUTSIDE},
    {"ln -s ../secret .hidden; echo 'songs: {s: {timing: .hidden/a.yaml}}' >a.yaml", OUTSIDE},
    {"mkdir ../mod2; echo >../mod2/a.yaml; ln -s ../mod2/a.yaml a.yaml", OUTSIDE},
    {ROOM "ln -s ../secret/a.yaml set; echo '<map orientation=\"orthogonal\" width=\"1\" "
          "height=\"1\" tilewidth=\"1\" tileheight=\"1\"><tileset firstgid=\"1\" source=\"set\"/>"
          "</map>' >m",
     OUTSIDE},
};

TEST_ROUNDS(a_hostile_folder_is_refused_with_the_cause, COUNT_OF(folders))
{
    output_of(shell("mkdir mod secret; echo >secret/a.yaml; cd mod; %s", folders[round][0]));
    assert_refused(shell(MEMORY_CAP "soundscape check mod"), 1, folders[round][1]);
}

TEST(a_folder_may_be_as_deep_as_the_limit)
{
    output_of(shell("mkdir -p $(seq -s / 32); echo >$(seq -s / 32)/a.yaml; soundscape check ."));
}

TEST(a_linked_folder_outside_is_not_even_listed)
{
    shell_result result = shell("mkdir mod other; echo >other/diary.yaml; echo >mod/a.yaml; "
                                "ln -s ../other mod/linked; soundscape check mod");
    assert_refused(result, 1, "mod/linked: " OUTSIDE);
    ck_assert_ptr_null(strstr(result.err, "diary"));
}
