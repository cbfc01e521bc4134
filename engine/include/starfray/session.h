/* The bot protocol: a battle that takes one line of JSON at a time, and answers with one. The
 * manual's page on replays and bots lists the requests. */
#ifndef STARFRAY_SESSION_H
#define STARFRAY_SESSION_H

#include "replay.h"

/* In bytes. A longer request is refused unread, so a caller need keep only one byte more. */
#define FRAY_MAX_REQUEST_SIZE 65536

/* How deep branches nest, and how many orders the open ones may hold between them before a request
 * for another is refused. */
#define FRAY_MAX_BRANCH_DEPTH 64
#define FRAY_MAX_BRANCH_ORDERS 10000

typedef struct fray_session fray_session;

/* Start from zeroes, which leave both sides to the client. */
typedef struct fray_session_options {
    /* By fray_side. FRAY_PLAYER_HUMAN is the client, and an admiral has its fleet's `effort`. */
    fray_player players[FRAY_SIDE_COUNT];
    /* No answer depends on the dice to come: there is no seed or hash in any, and no `undo` or
     * `reset` outside a branch. */
    bool fair;
} fray_session_options;

/* Starts a battle with its own copy of the scenario, and plays up to the client's first order.
 * `options` may be NULL. NULL on failure. */
FRAY_API fray_session *fray_session_create(const fray_scenario *scenario, uint64_t seed,
                                           const fray_session_options *options, fray_error *error);
FRAY_API void fray_session_destroy(fray_session *session);

/* Carries out a request of `size` bytes, or refuses it and changes nothing. The answer has no line
 * break, and lasts until the next request. NULL when out of memory: the request may then have been
 * carried out in part. */
FRAY_API const char *fray_session_answer(fray_session *session, const char *request, size_t size);

/* The battle since the last reset, less what was undone, and never a branch. It lasts until the
 * next request. */
FRAY_API const fray_replay *fray_session_replay(const fray_session *session);

#endif
