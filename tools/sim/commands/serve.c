/* serve: the bot protocol on standard input and output. */
#include "inputs.h"
#include "platform/stop_signals.h"
#include "text/output.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* A line that goes on for this long after its refusal is taken to have no end. */
enum { ENDLESS = 1 << 28 };

/* Reads a line. It stops at the first byte too many, so that the refusal need not wait for the end
 * of the line. False at the end of the input. */
static bool read_request(char *text, size_t *size)
{
    int byte = 0;
    for (*size = 0; *size <= FRAY_MAX_REQUEST_SIZE && (byte = getchar()) != EOF && byte != '\n';)
        text[(*size)++] = (char)byte;
    return byte != EOF || *size > 0;
}

static exit_code skip_rest_of_line(void)
{
    for (int32_t skipped = 0; skipped < ENDLESS; skipped++) {
        const int byte = getchar();
        if (byte == EOF || byte == '\n')
            return EXIT_DONE;
    }
    fprintf(stderr, PROGRAM ": a request has not ended after %d MB\n", ENDLESS >> 20);
    return EXIT_FAILED;
}

static const fray_battle *battle_of(const fray_session *session)
{
    const fray_replay *replay = fray_session_replay(session);
    return fray_replay_battle(replay, fray_replay_length(replay) - 1);
}

typedef struct server {
    const request *asked;
    fray_session *session;
    fray_recorder *recorder;      /* NULL until it is needed */
    const fray_replay *formatted; /* the recorder's, which a reset replaces */
    int32_t formatted_length;
    bool has_recorded;
    uint64_t recorded_hash; /* of the battle that was last saved */
    bool record_failed;     /* at the last try */
} server;

/* Whether the client has given an order, or with two computer players, whether anybody has. */
static bool has_turns_to_keep(const server *self)
{
    const fray_player *players = self->asked->players;
    const fray_replay *replay = fray_session_replay(self->session);
    const bool has_client =
        players[FRAY_ATTACKER] == FRAY_PLAYER_HUMAN || players[FRAY_DEFENDER] == FRAY_PLAYER_HUMAN;
    for (int32_t step = 0; step < fray_replay_length(replay) - 1; step++)
        if (!has_client ||
            players[fray_battle_side_to_act(fray_replay_battle(replay, step))] == FRAY_PLAYER_HUMAN)
            return true;
    return fray_battle_phase(battle_of(self->session)) == FRAY_PHASE_OVER;
}

static const char *record_text(server *self, fray_error *error)
{
    const fray_replay *replay = fray_session_replay(self->session);
    if (!self->recorder) {
        self->recorder = fray_recorder_create(replay);
        self->formatted = replay;
    }
    self->formatted_length = fray_replay_length(replay);
    *error = (fray_error){.status = FRAY_NO_MEMORY, .message = "out of memory"};
    return self->recorder ? fray_recorder_text(self->recorder, error) : NULL;
}

/* A long battle's text is made as it goes, or a signal would have to wait for all of it. */
static void keep_text_fresh(server *self)
{
    enum { STEPS_TO_FORMAT = 2000 };
    const fray_replay *replay = fray_session_replay(self->session);
    if (replay != self->formatted) {
        fray_recorder_destroy(self->recorder);
        self->recorder = NULL;
        self->formatted_length = 0;
    }
    if (self->asked->record &&
        fray_replay_length(replay) - self->formatted_length >= STEPS_TO_FORMAT)
        record_text(self, &(fray_error){0});
}

/* A battle that nobody has played replaces no earlier one. */
static void record(server *self)
{
    const char *path = self->asked->record;
    const uint64_t hash = fray_battle_hash(battle_of(self->session));
    if (!path || (self->has_recorded && hash == self->recorded_hash) ||
        (!has_turns_to_keep(self) &&
         (self->record_failed || fray_file_kind_of(path) != FRAY_FILE_NONE)))
        return;
    fray_error error;
    const char *text = record_text(self, &error);
    self->record_failed = !text || fray_text_save(text, path, &error) != FRAY_OK;
    if (self->record_failed)
        report_error(&error);
    self->has_recorded = !self->record_failed;
    self->recorded_hash = hash;
}

/* stdio would go on waiting for a client that has stopped reading, in spite of a signal. */
static bool send_text(const char *text)
{
    for (size_t left = strlen(text); left > 0;) {
        const ssize_t written = stop_signal() ? -1 : write(STDOUT_FILENO, text, (unsigned)left);
        if (written < 0)
            return false;
        text += written;
        left -= (size_t)written;
    }
    return true;
}

static exit_code send_reply(const char *reply)
{
    const size_t size = strlen(reply) + sizeof "\n";
    char *whole_line = malloc(size);
    if (!whole_line)
        return report_no_memory();
    snprintf(whole_line, size, "%s\n", reply);
    const bool sent = send_text(whole_line);
    if (!sent && !stop_signal())
        fprintf(stderr, PROGRAM ": cannot write the output: %s\n", strerror(errno));
    free(whole_line);
    return sent ? EXIT_DONE : EXIT_FAILED;
}

/* A battle is recorded before the answer that ends it, so a client may go straight to the file. */
static exit_code answer(server *self, const char *text, size_t size)
{
    const char *reply = fray_session_answer(self->session, text, size);
    keep_text_fresh(self);
    if (!reply)
        return report_no_memory();
    if (fray_battle_phase(battle_of(self->session)) == FRAY_PHASE_OVER)
        record(self);
    return send_reply(reply);
}

static exit_code answer_requests(server *self)
{
    char *text = malloc(FRAY_MAX_REQUEST_SIZE + 1);
    exit_code code = text ? EXIT_DONE : report_no_memory();
    for (size_t size = 0;
         text && code == EXIT_DONE && read_request(text, &size) && !stop_signal();) {
        code = answer(self, text, size);
        if (code == EXIT_DONE && size > FRAY_MAX_REQUEST_SIZE)
            code = skip_rest_of_line();
    }
    free(text);
    if (ferror(stdin) && !stop_signal())
        code = report_error(&(fray_error){.message = "cannot read the requests"});
    record(self);
    fray_recorder_destroy(self->recorder);
    return self->record_failed ? EXIT_FAILED : code;
}

static exit_code serve(const request *asked)
{
    if (strcmp(asked->operands[0], "-") == 0)
        return report_usage(asked->command, "FILE cannot be -, as requests come on standard input");
    if (asked->bots[FRAY_ATTACKER] || asked->bots[FRAY_DEFENDER])
        return report_usage(asked->command,
                            "serve takes no bot:COMMAND; run plays two bots against each other");
    fray_scenario *scenario = load_battle(asked);
    if (!scenario)
        return EXIT_FAILED;
    const fray_session_options options = {
        .players = {asked->players[FRAY_ATTACKER], asked->players[FRAY_DEFENDER]},
        .fair = asked->fair};
    stop_signals_catch();
    fray_error error;
    fray_session *session = fray_session_create(scenario, scenario->seed, &options, &error);
    fray_scenario_destroy(scenario);
    if (!session)
        return report_in_file(&error, asked->operands[0]);
    const exit_code code = answer_requests(&(server){.asked = asked, .session = session});
    fray_session_destroy(session);
    stop_signals_pass_on();
    return code;
}

const command serve_command = {
    .name = "serve",
    .operands = "FILE",
    .summary = "Let a program fight a battle, by the bot protocol",
    .details =
        "Reads one JSON request a line, such as {\"cmd\": \"legal\"}, and answers each with\n"
        "one line. The client commands every side that is not given to an AI.",
    .option_groups =
        OPTIONS_SEED | OPTIONS_PLAYERS | OPTIONS_RULES | OPTIONS_RECORD | OPTIONS_SERVE,
    .fewest_operands = 1,
    .most_operands = 1,
    .run = serve,
};
