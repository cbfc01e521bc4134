/* An outside program as a player. It writes requests of the bot protocol to its standard output and
 * reads the answers from its standard input, as the client of a fair session that has one side.
 *
 * The program runs with the caller's rights and environment, so take its command from the user and
 * never from a file. Whatever it writes or fails to write, the worst that follows is a forfeit. */
#ifndef STARFRAY_BOT_H
#define STARFRAY_BOT_H

#include "replay.h"

#define FRAY_MAX_BOT_COMMAND 4096 /* bytes */
#define FRAY_DEFAULT_TURN_TIME 10 /* seconds */
#define FRAY_MAX_TURN_TIME 86400

/* A bot forfeits at this many illegal orders and malformed requests in one turn, outside branches.
 */
#define FRAY_MAX_ILLEGAL_ORDERS 100

/* Of a bot's standard error in one battle. The rest is dropped. */
#define FRAY_MAX_BOT_LOG_LINES 1000

/* Start from zeroes, which stand for no bot. */
typedef struct fray_bot_options {
    const char *command; /* for /bin/sh, or on Windows for cmd.exe */
    /* Seconds for all the orders of one stack's turn, with the time that its requests take to
     * answer. The first turn includes starting the program. 0 for the default. */
    double turn_time;
    /* Unless NULL, gets each line of its standard error, made printable and cut to
     * FRAY_MESSAGE_SIZE, on the thread that is waiting for the bot. */
    void (*log)(void *context, const char *line);
    void *context;
} fray_bot_options;

/* One side's bot in one battle, for one thread at a time. */
typedef struct fray_bot fray_bot;

/* What follows "bot:" in a player as people type it, or NULL if it does not begin so. */
FRAY_API const char *fray_bot_command(const char *player);

/* Reads a turn time as people type it. Returns false, and leaves `seconds` as it was, unless it is
 * above 0 and at most FRAY_MAX_TURN_TIME. */
FRAY_API bool fray_turn_time_parse(const char *text, double *seconds);

/* FRAY_INVALID for a command that is missing, blank or too long, or a turn time out of range. */
FRAY_API fray_status fray_bot_check(const fray_bot_options *options, fray_error *error);

/* Copies the options and the command. The program starts when it is first needed. NULL on failure.
 */
FRAY_API fray_bot *fray_bot_create(const fray_bot_options *options, fray_error *error);

/* Kills the program and every process in its group, at once. */
FRAY_API void fray_bot_destroy(fray_bot *bot);

/* Has this process, and not the system's first, wait for the children of bots that it kills: in a
 * container they may otherwise stay as zombies. It holds for the orphans of all this process's
 * children, so it is for `main` to choose. It does nothing outside Linux. */
FRAY_API void fray_bot_adopt_orphans(void);

/* Waits for the bot's order after the last step of a verified replay, answering its requests
 * meanwhile. The order is legal, and is FRAY_ORDER_FORFEIT if the bot has broken a limit; in the
 * bombardment phase it follows the scenario. Apply it to the replay: the next call tells the bot
 * all that has happened since. If the replay has been rewound past it, the program starts afresh.
 *
 * Fails with FRAY_WRONG_PHASE, FRAY_NO_MEMORY, FRAY_IO_ERROR if the system refuses a process, or
 * FRAY_STOPPED within a tenth of a second of the thread's check saying so. */
FRAY_API fray_status fray_bot_decide(fray_bot *bot, const fray_replay *replay,
                                     fray_decision *decision, fray_error *error);

/* For a battle that is over: gives the program up to a second to ask for the result and exit, and
 * then kills it. */
FRAY_API void fray_bot_finish(fray_bot *bot, const fray_replay *replay);

/* Why it forfeited, in full and printable, as in "it exited with status 1"; empty if it has not.
 * It lasts until the next call with the bot. */
FRAY_API const char *fray_bot_forfeit_detail(const fray_bot *bot);

/* Plays a replay to its end. A side is played by its entry of `bots` if that has a command, and
 * otherwise by its entry of `computers`. `detail` receives fray_bot_forfeit_detail of a bot that
 * forfeits, or empty text. Fails as fray_bot_create and fray_bot_decide do, keeping the steps that
 * were played. */
FRAY_API fray_status fray_replay_play(fray_replay *replay,
                                      fray_ai *const computers[FRAY_SIDE_COUNT],
                                      const fray_bot_options bots[FRAY_SIDE_COUNT],
                                      char detail[FRAY_MESSAGE_SIZE], fray_error *error);

#endif
