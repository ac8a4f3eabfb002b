#include "commands/train/spsa.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "commands/train/description.h"
#include "formats/text/clean.h"

static void add_tuned(Spsa *spsa, const Settings *settings, size_t row, int64_t step) {
    const double value = (double)settings_get(settings, row);
    const double usual_step = value != 0 ? fabs(value) / 4 : (double)settings_row(row)->max / 64;
    spsa->tuned[spsa->tuned_count++] =
        (TunedSetting){row, value, step > 0 ? (double)step : fmax(usual_step, 1), step == 0};
}

Status spsa_add_tuned(Spsa *spsa, const Settings *settings, const char *text, Error *error) {
    char key[sizeof settings_row(0)->key + 1];
    const size_t length = strcspn(text, ":");
    int64_t step = 0;
    size_t row = 0;
    (void)snprintf(key, sizeof key, "%.*s", (int)length, text);
    if (settings_find(key, &row, error) != STATUS_OK) return error->cause;
    if (settings_row(row)->group == GROUP_BASIC)
        return error_set(error, STATUS_VALUE, "%s is not a search or evaluation parameter", key);
    if (text[length] == ':' && (!text_to_integer(&text[length + 1], &step) || step < 1))
        return error_set(error, STATUS_VALUE, "the step of %s must be a whole number from 1", key);
    for (int32_t i = 0; i < spsa->tuned_count; i++)
        if (spsa->tuned[i].row == row)
            return error_set(error, STATUS_VALUE, "%s is named twice", key);
    add_tuned(spsa, settings, row, step);
    return STATUS_OK;
}

void spsa_add_search_tuned(Spsa *spsa, const Settings *settings) {
    spsa->tunes_usual_keys = true;
    for (size_t row = 0; settings_row(row) != NULL; row++)
        if (settings_row(row)->group == GROUP_SEARCH && settings_row(row)->max > 1)
            add_tuned(spsa, settings, row, 0);
}

static double within_range(const TunedSetting *tuned, double value) {
    const SettingRow *row = settings_row(tuned->row);
    return fmin(fmax(value, (double)row->min), (double)row->max);
}

int64_t spsa_value(const TunedSetting *tuned) {
    return llround(tuned->value);
}

typedef struct {
    double push;   /* the step, forwards or backwards */
    double dither; /* rounds a value up as often as its fraction says */
} Perturbation;

static Perturbation perturbation_of(const Spsa *spsa, const Settings *settings, int64_t pair,
                                    int32_t tuned) {
    const uint64_t luck =
        rng_mix(rng_mix((uint64_t)settings->seed) + (uint64_t)(pair * MAX_TUNED + tuned));
    const double step = spsa->tuned[tuned].step;
    return (Perturbation){luck % 2 == 0 ? step : -step, (double)(luck >> 48) / (1 << 16)};
}

Status spsa_play(const Spsa *spsa, const Settings *settings, Rules rules,
                 Searcher *const searchers[2], int64_t number, int32_t *lead, Error *error) {
    Settings players[2] = {*settings, *settings};
    for (int32_t i = 0; i < spsa->tuned_count; i++) {
        const TunedSetting *tuned = &spsa->tuned[i];
        const Perturbation perturbation = perturbation_of(spsa, settings, number, i);
        const double value = tuned->value + perturbation.dither;
        settings_put(&players[0], tuned->row,
                     (int64_t)within_range(tuned, floor(value + perturbation.push)));
        settings_put(&players[1], tuned->row,
                     (int64_t)within_range(tuned, floor(value - perturbation.push)));
    }
    const SearchConfig configs[2] = {config_make(&players[0], rules, 1),
                                     config_make(&players[1], rules, 1)};
    return duel_play(configs, searchers, rules, settings->seed, number, lead, error);
}

/* The rate falls to a fifth over the run, so that the values travel first and then settle. */
void spsa_learn(Spsa *spsa, const Settings *settings, int32_t lead) {
    const double done = (double)spsa->pairs_played / (double)spsa->pairs_wanted;
    const double rate = 1.5 / sqrt((double)spsa->pairs_wanted + 100) / (1 + 4 * done);
    for (int32_t i = 0; i < spsa->tuned_count; i++) {
        TunedSetting *tuned = &spsa->tuned[i];
        const double push = perturbation_of(spsa, settings, spsa->pairs_played, i).push;
        tuned->value = within_range(tuned, tuned->value + rate * lead * push);
    }
    spsa->pairs_played++;
}

#define TITLE "# Pentad tuning, version 1: "

enum { FEWEST_USUAL_KEYS = 22 }; /* in any release, so a file with fewer is cut or another run's */

void spsa_write(const Spsa *spsa, const char *description, FILE *file) {
    fprintf(file, TITLE "%s\npairs %" PRId64 " %" PRId64 "\n", description, spsa->pairs_played,
            spsa->pairs_wanted);
    for (const TunedSetting *tuned = spsa->tuned; tuned < spsa->tuned + spsa->tuned_count; tuned++)
        fprintf(file, "%s %.17g %.17g\n", settings_row(tuned->row)->key, tuned->value, tuned->step);
}

typedef struct {
    FILE *file;
    int32_t number; /* of the last line */
    char text[1024];
} TuningFile;

/* The next line that is not blank, trimmed; or an empty one at the end. */
static const char *next_line(TuningFile *input) {
    for (input->number++; fgets(input->text, sizeof input->text, input->file) != NULL;
         input->number++) {
        input->text[strcspn(input->text, "\r\n")] = '\0';
        clean_simplify(input->text);
        const char *line = text_trim(input->text);
        if (*line != '\0') return line;
    }
    return "";
}

typedef struct {
    char key[sizeof settings_row(0)->key];
    double value, fixed;
} TuningRow;

/* Reads "KEY VALUE FIXED". */
static bool parse_row(const char *line, TuningRow *row) {
    const size_t length = strcspn(line, " \t");
    if (length == 0 || length >= sizeof row->key) return false;
    (void)snprintf(row->key, sizeof row->key, "%.*s", (int)length, line);
    char *rest = NULL;
    row->value = strtod(&line[length], &rest);
    if (!isfinite(row->value) || !text_is_space(*rest)) return false;
    row->fixed = strtod(rest, &rest);
    return isfinite(row->fixed) && row->fixed >= 1 && *rest == '\0';
}

static bool read_pairs(Spsa *spsa, const char *line) {
    TuningRow row;
    if (!parse_row(line, &row) || strcmp(row.key, "pairs") != 0 ||
        row.fixed != (double)spsa->pairs_wanted || row.value < 0 || row.value > row.fixed ||
        row.value != floor(row.value))
        return false;
    spsa->pairs_played = (int64_t)row.value;
    return true;
}

static bool read_tuned(Spsa *spsa, int32_t index, const char *line) {
    TuningRow row;
    size_t setting = 0;
    if (index == MAX_TUNED || !parse_row(line, &row) ||
        settings_find(row.key, &setting, &(Error){0}) != STATUS_OK)
        return false;
    TunedSetting *tuned = &spsa->tuned[index];
    if (spsa->tunes_usual_keys ? settings_row(setting)->group != GROUP_SEARCH
                               : index >= spsa->tuned_count || setting != tuned->row ||
                                     (!tuned->has_usual_step && row.fixed != tuned->step))
        return false;
    *tuned = (TunedSetting){setting, row.value, .step = row.fixed};
    return tuned->value == within_range(tuned, tuned->value);
}

Status spsa_read(Spsa *spsa, const char *description, FILE *file, Error *error) {
    TuningFile input = {.file = file};
    const char *title = next_line(&input);
    if (strncmp(title, TITLE, strlen(TITLE)) != 0)
        return error_set(error, STATUS_VALUE, "not a tuning file of version 1");
    if (description_check(&title[strlen(TITLE)], description, error) != STATUS_OK)
        return error->cause;
    bool is_same = read_pairs(spsa, next_line(&input));
    int32_t count = 0;
    for (const char *line = NULL; is_same && *(line = next_line(&input)) != '\0'; count++)
        is_same = read_tuned(spsa, count, line);
    if (is_same &&
        (spsa->tunes_usual_keys ? count >= FEWEST_USUAL_KEYS : count == spsa->tuned_count)) {
        spsa->tuned_count = count;
        return STATUS_OK;
    }
    error_format(error, STATUS_VALUE,
                 "it is damaged, or was begun with other parameters or games: give --games and "
                 "each KEY:STEP as they were then");
    error->line = input.number;
    return STATUS_VALUE;
}
