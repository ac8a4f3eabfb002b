#include "commands/train/trial.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "base/text.h"
#include "cli/output_file.h"
#include "commands/train/duel.h"

#define TITLE "# Pentad trial, version 1:"

static const char *const verdicts[] = {
    [TRIAL_OPEN] = "open", [TRIAL_PROMOTED] = "promoted", [TRIAL_REJECTED] = "rejected"};

static bool save(const char *path, const Trial *trial) {
    OutputFile file;
    if (!output_file_open(&file, path)) return false;
    fputs(TITLE " the verdict, and the pairs of games that won 0 to 4 half points\n", file.stream);
    fputs(verdicts[trial->verdict], file.stream);
    for (int32_t i = 0; i < PAIR_OUTCOME_COUNT; i++)
        fprintf(file.stream, " %" PRId64, trial->sample.pairs[i]);
    fputc('\n', file.stream);
    return output_file_commit(&file);
}

static bool parse(char *text, Trial *trial) {
    const char *const spaces = " \t\r\n";
    char *title = strstr(text, TITLE);
    char *rest = title != NULL ? strpbrk(title, "\r\n") : NULL;
    const char *word = rest != NULL ? strtok_r(rest, spaces, &rest) : NULL;
    if (word == NULL) return false;
    while (strcmp(word, verdicts[trial->verdict]) != 0)
        if (trial->verdict++ == TRIAL_REJECTED) return false;
    for (int32_t i = 0; i < PAIR_OUTCOME_COUNT; i++) {
        int64_t *count = &trial->sample.pairs[i];
        word = strtok_r(NULL, spaces, &rest);
        if (word == NULL || !text_to_integer(word, count) || *count < 0 || *count > INT32_MAX)
            return false;
    }
    return strtok_r(NULL, spaces, &rest) == NULL;
}

Status trial_read(const char *path, Trial *trial, Error *error) {
    *trial = (Trial){.verdict = TRIAL_OPEN};
    FILE *file = fopen(path, "re");
    if (file == NULL) return errno == ENOENT ? STATUS_OK : error_from_errno(error);
    char text[1024];
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    const Status status = ferror(file) ? error_from_errno(error) : STATUS_OK;
    (void)fclose(file);
    if (status != STATUS_OK || parse(text, trial)) return status;
    return error_set(error, STATUS_VALUE,
                     "not a trial of version 1; remove it to test those weights again");
}

typedef struct {
    const TrainSetup *setup;
    SearchConfig configs[2];
    int64_t first_pair;
    int32_t leads[PAIRS_PER_ROUND];
} TrialRound;

static Status play_pair(void *context, int32_t thread, int64_t task, Error *error) {
    TrialRound *round = context;
    const TrainSetup *setup = round->setup;
    return duel_play(round->configs, setup->searchers[thread], setup->rules, setup->settings.seed,
                     round->first_pair + task, &round->leads[task], error);
}

static SearchConfig config_for(const TrainSetup *setup, const TrialPlan *plan,
                               const Model *weights) {
    Settings settings = setup->settings;
    settings.model = weights;
    settings.nodes = plan->nodes;
    return config_make(&settings, setup->rules, 1);
}

static TrialVerdict judge(const TrialPlan *plan, const Trial *trial) {
    const SprtVerdict verdict = sprt_judge(&plan->sprt, trial->sample.pairs).verdict;
    if (verdict == SPRT_ACCEPT_H1) return TRIAL_PROMOTED;
    return verdict == SPRT_ACCEPT_H0 || trial_games(trial) >= plan->most_games ? TRIAL_REJECTED
                                                                               : TRIAL_OPEN;
}

bool trial_run(TrainSetup *setup, const TrialPlan *plan, const Model *weights, const char *path,
               Trial *trial) {
    TrialRound round = {setup, .configs = {config_for(setup, plan, weights),
                                           config_for(setup, plan, setup->settings.model)}};
    while (trial->verdict == TRIAL_OPEN) {
        Error error;
        round.first_pair = trial_games(trial) / 2;
        const int64_t pairs = min64(PAIRS_PER_ROUND, (plan->most_games + 1) / 2 - round.first_pair);
        if (pairs > 0 && parallel_run(setup->jobs, pairs, play_pair, &round, &error) != STATUS_OK) {
            (void)train_setup_fail(setup, NULL, &error);
            return false;
        }
        for (int64_t i = 0; i < pairs; i++)
            trial->sample.pairs[round.leads[i] + 2]++;
        trial->verdict = judge(plan, trial);
        if (!save(path, trial)) return false;
        const EloEstimate estimate = elo_estimate(&trial->sample);
        progress_show(&setup->progress, "testing: %+.0f +/- %.0f Elo after %" PRId64 " games",
                      estimate.elo, estimate.error, trial_games(trial));
    }
    progress_clear(&setup->progress);
    return true;
}
