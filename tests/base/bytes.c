#include "base/container.h"
#include "support/test.h"

TEST(numbers_are_little_endian_and_short)
{
    uint8_t data[16];
    byte_writer out = {.data = data, .capacity = sizeof data};
    scape_write_u32(&out, 0x01020304);
    scape_write_unsigned(&out, 300);
    scape_write_signed(&out, -2);
    scape_write_text(&out, "abc");
    ck_assert_uint_eq(out.size, 11);
    ck_assert_mem_eq(data,
                     "\x04\x03\x02\x01\xAC\x02\x03"
                     "abc",
                     11);
    scape_write_u64(&out, 0);
    ck_assert(out.failed && out.size == 19);
}

TEST(extreme_numbers_come_back)
{
    uint8_t data[32];
    byte_writer out = {.data = data, .capacity = sizeof data};
    scape_write_signed(&out, INT64_MIN);
    scape_write_signed(&out, INT64_MAX);
    scape_write_unsigned(&out, 8);
    byte_reader in = {.data = data, .left = out.size};
    ck_assert(scape_read_signed(&in) == INT64_MIN);
    ck_assert(scape_read_signed(&in) == INT64_MAX);
    ck_assert(!in.failed);
    ck_assert(scape_read_unsigned(&in, 7) == 0 && in.failed);
}

TEST(only_utf8_is_text)
{
    static const char *const texts[] = {"aé日😀", "\xE9", "\xC0\xAF", "\xED\xA0\x80", "\x80"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        byte_reader in = {.data = (const uint8_t *)texts[i], .left = strlen(texts[i]) + 1};
        ck_assert_str_eq(scape_read_text(&in), i == 0 ? texts[0] : "");
    }
}

TEST(a_container_names_what_is_wrong_with_it)
{
    uint8_t data[64] = {0};
    byte_writer out = {.data = data, .capacity = sizeof data};
    size_t start = scape_begin_container(&out, STORED_SAVE, 2);
    scape_write_u32(&out, 7);
    scape_end_container(&out, start);
    scape_bytes bytes = {data, out.size};
    byte_reader body;
    uint32_t version;
    ASSERT_OK(scape_open_container(bytes, STORED_SAVE, 3, &version, &body, &error));
    ck_assert(version == 2 && scape_read_u32(&body) == 7 && body.left == 0);
    ASSERT_FAILS(scape_open_container(bytes, STORED_SAVE, 1, NULL, &body, &error),
                 SCAPE_ERROR_VERSION, "format version 2");
    ASSERT_FAILS(scape_open_container(bytes, STORED_PACK, 2, NULL, &body, &error),
                 SCAPE_ERROR_DAMAGED, "a save, not a pack");
    bytes.size++;
    ASSERT_FAILS(scape_open_container(bytes, STORED_SAVE, 2, NULL, &body, &error),
                 SCAPE_ERROR_DAMAGED, "stray bytes");
}
