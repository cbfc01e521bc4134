#include "shared/storage/best_runs.h"

#include "kit/os/days.h"
#include "kit/os/key_values.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#define SEPARATORS ",;\t"

typedef struct reading {
    ui_best_runs *best;
    const fray_campaign *campaign;
} reading;

ui_run_score run_score(const fray_run_view *view, int32_t day)
{
    const int32_t last = view->systems[view->system_count - 1].column;
    return (ui_run_score){PROGRESS_OF_A_WIN * view->systems[view->at].column / last, view->time,
                          view->battle_count, view->seed, day};
}

bool run_score_beats(ui_run_score score, ui_run_score other)
{
    return score.progress == other.progress
               ? score.progress == PROGRESS_OF_A_WIN && score.jumps < other.jumps
               : score.progress > other.progress;
}

ui_string run_score_text(ui_run_score score)
{
    if (score.progress == PROGRESS_OF_A_WIN)
        return string_format("Won in %d jump%s", score.jumps, fray_plural(score.jumps));
    return score.progress > 0 ? string_format("%d%% of the way", score.progress)
                              : string_format("No run yet");
}

/* Takes the next field off a line, without the spaces around it. */
static ui_string cut_field(const char **line)
{
    const char *start = *line + strspn(*line, " ");
    size_t length = strcspn(start, SEPARATORS);
    *line = start + length + (start[length] != '\0');
    while (length > 0 && start[length - 1] == ' ')
        length--;
    return string_format("%.*s", (int)length, start);
}

/* The words around a number, as in "17 jumps" and "seed 5", may be changed or left out. */
static bool cut_number(const char **line, int64_t most, int64_t *number)
{
    const ui_string field = cut_field(line);
    const char *start = field.text + strcspn(field.text, "-0123456789");
    const size_t length = strspn(start, "-.0123456789");
    return !strpbrk(start + length, "0123456789") &&
           fray_whole_number_parse(string_format("%.*s", (int)length, start).text, 0, most, number);
}

static bool cut_score(const char **line, ui_run_score *score)
{
    int64_t progress = 0;
    int64_t jumps = 0;
    int64_t battles = 0;
    int64_t seed = 0;
    if (!cut_number(line, PROGRESS_OF_A_WIN, &progress) || !cut_number(line, INT32_MAX, &jumps) ||
        !cut_number(line, INT32_MAX, &battles) || !cut_number(line, FRAY_MAX_SEED, &seed))
        return false;
    *score = (ui_run_score){(int32_t)progress, (int32_t)jumps, (int32_t)battles, (uint64_t)seed,
                            day_parse(cut_field(line).text)};
    return score->day != 0;
}

/* By its id or the name of its people; -1 if the campaign has no such race. */
static int32_t race_named(const fray_campaign *campaign, const char *name)
{
    for (int32_t index = 0; index < MOST_CAMPAIGN_RACES; index++) {
        const fray_campaign_race *race = fray_campaign_race_at(campaign, index);
        if (race &&
            (fray_names_match(race->race.text, name) || fray_names_match(race->people, name)))
            return index;
    }
    return -1;
}

static int32_t difficulty_named(const char *name)
{
    for (fray_difficulty level = 0; level < FRAY_DIFFICULTY_COUNT; level++)
        if (fray_names_match(fray_difficulty_name(level), name))
            return (int32_t)level;
    return -1;
}

/* A campaign's name as it can stand in a line. */
static ui_string name_of(const fray_campaign *campaign)
{
    ui_string name;
    fray_text_printable(name.text, sizeof name.text, fray_campaign_name(campaign));
    return name;
}

static bool read_run(const reading *read, const char *line)
{
    const int32_t race = race_named(read->campaign, cut_field(&line).text);
    const int32_t level = difficulty_named(cut_field(&line).text);
    ui_run_score score;
    if (level < 0 || !cut_score(&line, &score) || !line[0])
        return false;
    /* A separator may end the line, and may also be part of a name. */
    ui_string name = string_format("%s", line);
    for (size_t end = strlen(name.text); end > 0 && strchr(SEPARATORS, name.text[end - 1]); end--)
        name.text[end - 1] = '\0';
    if (!fray_names_match(name.text, name_of(read->campaign).text))
        return true;
    if (race >= 0 && run_score_beats(score, read->best->of_race[race][level]))
        read->best->of_race[race][level] = score;
    return race >= 0;
}

static void read_entry(void *context, const char *key, const char *value)
{
    const reading *read = context;
    ui_string *bad = &read->best->bad_line;
    if ((strcmp(key, "run") != 0 || !read_run(read, value)) && !bad->text[0])
        fray_text_printable(bad->text, sizeof bad->text, value);
}

void best_runs_read(ui_best_runs *best, const char *data_folder, const fray_campaign *campaign)
{
    *best = (ui_best_runs){0};
    key_values_read(campaign_file(data_folder, BEST_RUNS_NAME).text, read_entry,
                    &(reading){best, campaign});
}

ui_run_score best_run_like(const fray_run *run, const char *data_folder)
{
    fray_run_view view;
    if (fray_run_look(run, &view) != FRAY_OK)
        return (ui_run_score){0};
    ui_best_runs best;
    best_runs_read(&best, data_folder, fray_run_campaign(run));
    const int32_t race = race_named(fray_run_campaign(run), view.race->race.text);
    return race >= 0 ? best.of_race[race][view.difficulty] : (ui_run_score){0};
}

/* Reads a file to its end, and ends its last line if an editor has left that open. */
static int count_and_end_lines(FILE *file)
{
    int lines = 0;
    int last = '\n';
    for (int next; (next = getc(file)) != EOF; last = next)
        lines += next == '\n';
    return lines + (last != '\n' && putc('\n', file) != EOF);
}

static bool append_run(const char *path, const fray_run *run, const fray_run_view *view,
                       ui_run_score score, fray_error *error)
{
    FILE *file = fopen(path, "a+b");
    if (!file)
        return path_failed(path, "write it", error);
    const bool has_room = count_and_end_lines(file) < MOST_BEST_RUN_LINES;
    if (has_room)
        fprintf(file, "run: %s, %s, %d%%, %d jumps, %d battles, seed %" PRIu64 ", %s, %s\n",
                view->race->race.text, fray_difficulty_name(view->difficulty), score.progress,
                score.jumps, score.battles, score.seed, day_text(score.day).text,
                name_of(fray_run_campaign(run)).text);
    if (fclose(file) != 0)
        return path_failed(path, "write it", error);
    *error = error_of(string_format("The file " BEST_RUNS_NAME
                                    " is full, at %d lines. Delete some of them.",
                                    MOST_BEST_RUN_LINES)
                          .text);
    return has_room;
}

bool best_runs_add(const fray_run *run, int32_t day, const char *data_folder, fray_error *error)
{
    fray_run_view view;
    *error = no_memory_error();
    if (fray_run_look(run, &view) != FRAY_OK)
        return false;
    const ui_run_score score = run_score(&view, day);
    return !run_score_beats(score, best_run_like(run, data_folder)) ||
           append_run(campaign_file(data_folder, BEST_RUNS_NAME).text, run, &view, score, error);
}
