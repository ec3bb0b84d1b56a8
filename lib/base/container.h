/* The envelope of every stored format:
 *
 *   4 bytes  0x89 "SCP"
 *   4 bytes  the kind: "pack", "prof", "save" or "play"
 *   u32      that kind's format version
 *   u64      the length of the body
 *            the body
 *   u64      XXH3 of all that comes before */
#ifndef SCAPE_BASE_CONTAINER_H
#define SCAPE_BASE_CONTAINER_H

#include "base/bytes.h"

typedef enum stored_kind { STORED_PACK, STORED_PROFILE, STORED_SAVE, STORED_REPLAY } stored_kind;

/* Write the body between these two. Hand what `begin` returns to `end`. */
size_t scape_begin_container(byte_writer *out, stored_kind kind, uint32_t version);
void scape_end_container(byte_writer *out, size_t start);

/* Whether the bytes begin as a container of any kind. */
bool scape_is_container(scape_bytes bytes);

/* Checks the envelope, and gives the body and its version (`version` may be NULL). Fails with
 * SCAPE_ERROR_DAMAGED, or SCAPE_ERROR_VERSION for a version above `newest`. */
scape_status scape_open_container(scape_bytes bytes, stored_kind kind, uint32_t newest,
                                  uint32_t *version, byte_reader *body, scape_error *error);

#endif
