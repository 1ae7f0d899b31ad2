/* Turns a recording into one HTML file that needs nothing else. */
#ifndef TAI_CLI_REPLAY_PAGE_H
#define TAI_CLI_REPLAY_PAGE_H

#include "cli/replay/reader.h"

/* Do both paths lead to one regular file? Either may be NULL. */
bool replay_same_file(const char *path, const char *other_path);

/* Fails with TAI_ERR_INPUT if the page cannot be opened, is the recording under another name, or
 * is some other file than a replay page. It changes no file. */
tai_status replay_check_page(const char *recording, const char *page, tai_error *error);

/* Fails as replay_check_page, replay_read and replay_sift_chat do, or with TAI_ERR_SYSTEM. */
tai_status replay_write_page(const char *recording, const char *page, replay_chat chat,
                             tai_error *error);

#endif
