/* A session whose battle a referee keeps. It is fair, and plays no order outside a branch: it hands
 * the order back, to be answered once the referee has played on to the client's next turn. */
#ifndef REPLAY_BOT_SESSION_H
#define REPLAY_BOT_SESSION_H

#include <starfray/session.h>

typedef enum request_effect {
    REQUEST_ANSWERED,
    REQUEST_ILLEGAL,  /* a malformed request or a refused order, outside a branch */
    REQUEST_GAVE_END, /* a `state` that showed the real battle to be over */
    REQUEST_ORDER,    /* this one and the next have no answer yet */
    REQUEST_AUTO,
} request_effect;

typedef struct request_result {
    request_effect effect;
    fray_order order;   /* legal; for REQUEST_ORDER */
    fray_player player; /* for REQUEST_AUTO */
    fray_error refusal; /* for REQUEST_ILLEGAL */
} request_result;

/* NULL when out of memory. */
fray_session *refereed_session_create(void);

/* As fray_session_answer, in the battle after the last step of `real`. */
const char *refereed_answer(fray_session *session, const fray_replay *real, const char *request,
                            size_t size, request_result *result);

/* The answer to an order that was handed back, and became step `first` of `real`. */
const char *refereed_report(fray_session *session, const fray_replay *real, int32_t first);

#endif
