/* A document: the content that an editor works on, its versions for undo and redo, and its file. */
#ifndef UI_SHARED_STORAGE_DOCUMENT_H
#define UI_SHARED_STORAGE_DOCUMENT_H

#include "kit/os/file_stamp.h"
#include "kit/os/paths.h"
#include "shared/storage/recovery.h"

enum { MOST_VERSIONS = 200 };

/* How to handle one kind of content. */
typedef struct ui_document_type {
    fray_file_kind file_kind;

    /* A copy for `restore`. NULL when out of memory. */
    void *(*copy)(const void *content);

    /* Makes `content` equal to a copy, without moving it. False when out of memory. */
    bool (*restore)(void *content, const void *copy);
    void (*destroy)(void *content);

    /* Whether a file holds content that could replace this. */
    bool (*fits)(const void *content, const fray_file *file);

    /* Takes the content out of such a file. NULL when out of memory. */
    void *(*take)(fray_file *file);

    /* Unless NULL, whether the content is in a state that no file can hold. */
    bool (*has_fault)(const void *content);
    fray_status (*save)(const void *content, const char *path, fray_error *error);

} ui_document_type;

typedef enum ui_document_change {
    CHANGE_EDIT, /* committed or reverted */
    CHANGE_UNDO,
    CHANGE_REDO,
    CHANGE_OPEN,   /* other content has replaced it, at another address */
    CHANGE_RELOAD, /* the same, from the file that it had */
} ui_document_change;

typedef struct ui_version {
    void *content;
    int64_t revision;
} ui_version;

/* Fill in the first four members, zero the rest, and call document_replace. Then edit `content` in
 * place, and call document_commit or document_revert. */
typedef struct ui_document {
    const ui_document_type *type;
    int version_limit; /* from 2 to MOST_VERSIONS */
    void (*changed)(void *listener, ui_document_change change);
    void *listener;

    void *content;
    ui_version versions[MOST_VERSIONS];
    int version_count;
    int current; /* the version that `content` equals; those after it can be redone */
    int64_t last_revision;
    int64_t saved_revision;
    const void *subject; /* of the last commit, while more may join it */

    ui_path path;          /* that it came from or went to last; empty if there is none */
    ui_file_stamp noticed; /* the file when it was last read, written or ignored */
    ui_file_stamp written; /* the file as document_save left it */
    const char *status;    /* "saved", "reloaded" or NULL, for `saved_revision` */

    ui_recovery recovery;      /* set by document_keep */
    fray_error recovery_error; /* of the last try at bringing the recovery copy up to date */
} ui_document;

/* Starts afresh from `content`, which the document then owns and counts as saved. False, with
 * nothing changed, if `content` is NULL or memory runs out. */
bool document_replace(ui_document *document, void *content, const char *path);

/* Any recovery copy stays for the next run, unless document_discard has deleted it. */
void document_release(ui_document *document);
void document_discard(ui_document *document);

/* Tries again to write a recovery copy that failed. */
void document_retry_recovery(ui_document *document);

/* From now on, remembers the document's file and keeps a recovery copy of unsaved changes. */
void document_keep(ui_document *document, const char *data_folder, ui_editor_kind kind);

/* For a document that is kept and saved. The first replaces the content with any unsaved work that
 * an earlier run left, on the file `wanted` unless that is NULL. The second opens the file that it
 * had last. False, with nothing changed, if there is one that cannot be read. */
bool document_recover(ui_document *document, const char *wanted, const fray_load_options *options,
                      fray_error *error);
bool document_reopen(ui_document *document, const fray_load_options *options, fray_error *error);

/* A run of commits with one `subject`, such as the address of a name, is undone in one step. The
 * subject may be NULL. */
void document_commit(ui_document *document, const void *subject);
void document_revert(ui_document *document);

bool document_can_undo(const ui_document *document);
bool document_can_redo(const ui_document *document);
void document_undo(ui_document *document);
void document_redo(ui_document *document);

/* Differs between any two versions, and is never 0. */
int64_t document_revision(const ui_document *document);
bool document_is_saved(const ui_document *document);

/* Refuses to replace a file of another kind, or one of the mods in `options`. */
bool document_save(ui_document *document, const char *path, const fray_load_options *options,
                   fray_error *error);

/* Whether the file is still as document_save left it, so that saving again overwrites nobody's
 * work. */
bool document_owns_file(const ui_document *document);

/* Whether another program has changed the file since it was last read, written or ignored. */
bool document_file_changed(const ui_document *document);
void document_ignore_file_change(ui_document *document);

/* Reads the file again. If that fails the content stays, and the change is ignored. */
bool document_reload(ui_document *document, const fray_load_options *options, fray_error *error);

#endif
