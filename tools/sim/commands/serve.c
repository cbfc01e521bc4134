/* serve: the bot protocol on standard input and output. */
#include "inputs.h"
#include "text/output.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>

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
        const int byte = getchar_unlocked();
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

/* A battle is recorded before the answer that ends it, so a client may go straight to the file. */
static exit_code answer(const request *asked, fray_session *session, const char *text, size_t size)
{
    const uint64_t before = fray_battle_hash(battle_of(session));
    const char *reply = fray_session_answer(session, text, size);
    if (!reply)
        return report_no_memory();
    const bool just_ended = fray_battle_phase(battle_of(session)) == FRAY_PHASE_OVER &&
                            fray_battle_hash(battle_of(session)) != before;
    if (just_ended)
        record_battle(asked, fray_session_replay(session));
    puts(reply);
    return fflush(stdout) == 0 ? EXIT_DONE : EXIT_FAILED;
}

static exit_code answer_requests(const request *asked, fray_session *session)
{
    char *text = malloc(FRAY_MAX_REQUEST_SIZE + 1);
    exit_code code = text ? EXIT_DONE : report_no_memory();
    for (size_t size = 0; text && code == EXIT_DONE && read_request(text, &size);) {
        code = answer(asked, session, text, size);
        if (code == EXIT_DONE && size > FRAY_MAX_REQUEST_SIZE)
            code = skip_rest_of_line();
    }
    free(text);
    if (ferror(stdin))
        code = report_error(&(fray_error){.message = "cannot read the requests"});
    return record_battle(asked, fray_session_replay(session)) == EXIT_DONE ? code : EXIT_FAILED;
}

static exit_code serve(const request *asked)
{
    if (strcmp(asked->operands[0], "-") == 0)
        return report_usage(asked->command, "FILE cannot be -, as requests come on standard input");
    fray_scenario *scenario = load_battle(asked);
    if (!scenario)
        return EXIT_FAILED;
    const fray_session_options options = {
        .players = {asked->players[FRAY_ATTACKER], asked->players[FRAY_DEFENDER]}};
    fray_error error;
    fray_session *session = fray_session_create(scenario, scenario->seed, &options, &error);
    fray_scenario_destroy(scenario);
    if (!session)
        return report_in_file(&error, asked->operands[0]);
    /* SIGPIPE is ignored, so that the record is still saved if the client goes away. */
    signal(SIGPIPE, SIG_IGN);
    /* The battle is recorded at once, so that a bad path shows before the battle and not after it.
     */
    exit_code code = record_battle(asked, fray_session_replay(session));
    if (code == EXIT_DONE)
        code = answer_requests(asked, session);
    fray_session_destroy(session);
    return code;
}

const command serve_command = {
    .name = "serve",
    .operands = "FILE",
    .summary = "Let a program fight a battle, by the bot protocol",
    .details =
        "Reads one JSON request a line, such as {\"cmd\": \"legal\"}, and answers each with\n"
        "one line. The client commands every side that is not given to an AI.",
    .option_groups = OPTIONS_SEED | OPTIONS_BATTLE | OPTIONS_RECORD,
    .fewest_operands = 1,
    .most_operands = 1,
    .run = serve,
};
