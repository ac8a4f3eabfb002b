#include "commands/play/agency.h"

#include <assert.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "base/text.h"
#include "cli/bridge.h"
#include "commands/play/halt.h"
#include "players/agent.h"

/* How far past its limits a program may run before it counts as hung. */
enum { PATIENCE_MS = 30000 };

typedef struct {
    Machine machine; /* first, so that a pointer to it points at the whole */
    PlayAgency *agency;
    int32_t number;
    const Driver *driver;
    PlayerSpec spec;
    Agent agent;
    char name[SPEC_NAME_SIZE];
} Hireling;

/* ---- Turns ---- */

/* Nobody loses on time here: a clock only tells a machine how fast to play. */
static int64_t clock_left_ms(const PlayerSpec *spec, Spending spent) {
    if (spec->clock_ms == 0) return 0;
    const int64_t left_ms =
        spec->clock_ms + spent.turns * spec->increment_ms - spent.wall_ns / NS_PER_MS;
    return max64(1, min64(left_ms, INT32_MAX));
}

static Status status_of(Fault fault, Error *error) {
    if (fault == FAULT_STOPPED) return error_set(error, STATUS_IO, "it was stopped");
    return fault == FAULT_NONE ? STATUS_OK : error->cause;
}

/* The driver would keep the depth and the book to itself. */
static Status ask_engine(PentadEngine *engine, const Turn *turn, Answer *answer, Error *error) {
    const PentadRequest request = {.should_stop = halt_has_come};
    char clock[24];
    (void)snprintf(clock, sizeof clock, "%" PRId64, turn->clock_ms);
    if (turn->clock_ms > 0 && pentad_engine_set(engine, "clock", clock, error) != STATUS_OK)
        return error->cause;
    answer->analysis = pentad_engine_move(engine, turn->game, &request, error);
    if (answer->analysis == NULL) return error->cause;
    answer->choice.stones[0] = answer->analysis->lines[0]->move;
    return STATUS_OK;
}

static Status answer_question(Machine *machine, const Question *question, Answer *answer,
                              Error *error) {
    Hireling *self = (Hireling *)machine;
    const PlayerSpec *spec = &self->spec;
    const int64_t clock_ms = clock_left_ms(spec, question->spent);
    const int64_t allowed_ms =
        spec->timeout_ms > 0 ? spec->timeout_ms : max64(spec->time_ms, clock_ms) + PATIENCE_MS;
    const Turn turn = {question->game, clock_ms, {clock_wall_ns(), allowed_ms * NS_PER_MS}};
    *answer = (Answer){.choice.stone_count = 1};
    if (!machine->is_program && !question->is_swap)
        return ask_engine(self->agent.engine, &turn, answer, error);
    halt_watch(self->agent.engine);
    const Fault fault = question->is_swap
                            ? self->driver->swap(&self->agent, &turn, &answer->choice, error)
                            : self->driver->move(&self->agent, &turn, answer->choice.stones, error);
    halt_watch(NULL);
    if (self->driver->end_turn != NULL) self->driver->end_turn(&self->agent, fault);
    return status_of(fault, error);
}

/* ---- Games ---- */

static void end_game(Hireling *self) {
    if (self->driver->end_game != NULL) self->driver->end_game(&self->agent);
}

static Status begin(Machine *machine, Rules rules, Error *error) {
    Hireling *self = (Hireling *)machine;
    PlayAgency *agency = self->agency;
    if (machine->is_program) {
        if (!agency->has_watchdog &&
            watchdog_start(&agency->watchdog, PLAYER_COUNT, error) != STATUS_OK)
            return error->cause;
        agency->has_watchdog = true;
        self->agent.cell = &agency->watchdog.cells[self->number];
    }
    end_game(self);
    if (self->driver->begin_game == NULL) return STATUS_OK;
    const bool varies = agency->varies && item_list_find(&self->spec.list, "seed", false) == NULL;
    const uint64_t seed = varies ? (uint64_t)clock_wall_ns() : 0;
    return status_of(self->driver->begin_game(&self->agent, rules, seed, error), error);
}

/* ---- Hiring ---- */

static void dismiss(Machine *machine) {
    Hireling *self = (Hireling *)machine;
    end_game(self);
    pentad_engine_free(self->agent.engine);
    free(self);
}

/* In a match an engine without a name goes by its list, which here would not say who plays. */
static void choose_name(Hireling *self, const char *list) {
    const PlayerSpec *spec = &self->spec;
    const bool is_nameless =
        spec->protocol == PROTOCOL_BUILT_IN && strncmp(spec->name, list, SPEC_NAME_SIZE / 2) == 0;
    if (is_nameless)
        (void)snprintf(self->name, sizeof self->name, "Pentad (%.60s)", spec->settings);
    else
        memcpy(self->name, spec->name, sizeof self->name);
    text_make_printable(self->name);
}

static Status hire(Agency *base, const char *list, Machine **machine, Error *error) {
    static const Driver *const drivers[] = {[PROTOCOL_BUILT_IN] = &built_in_driver,
                                            [PROTOCOL_KEYVALUE] = &keyvalue_driver,
                                            [PROTOCOL_GOMOCUP] = &gomocup_driver};
    PlayAgency *agency = (PlayAgency *)base;
    assert(agency->hired < PLAYER_COUNT);
    if (list == NULL) list = agency->defaults[0] != '\0' ? agency->defaults : "time=1000";
    Hireling *self = calloc(1, sizeof *self);
    if (self == NULL) return error_no_memory(error);
    const PlayerSpec *spec = &self->spec;
    if (spec_parse(&self->spec, agency->defaults, list, error) != STATUS_OK) {
        free(self);
        const Status cause = error->cause;
        return error_set(error, cause, "player '%.40s': %s", list, error->message);
    }
    choose_name(self, list);
    self->agency = agency;
    self->number = agency->hired++;
    self->driver = drivers[spec->protocol];
    self->agent = (Agent){.spec = spec, .stop = halt_flag(), .is_alone = true};
    self->machine = (Machine){.name = self->name,
                              .settings = spec->settings,
                              .is_program = spec->protocol != PROTOCOL_BUILT_IN,
                              .begin = begin,
                              .answer = answer_question,
                              .dismiss = dismiss};
    *machine = &self->machine;
    return STATUS_OK;
}

void play_agency_open(PlayAgency *agency, const EngineOptions *engine_options, bool varies) {
    *agency = (PlayAgency){.agency = {hire}, .varies = varies};
    for (size_t i = 0; i < engine_options->setting_count; i++) {
        const Setting *setting = &engine_options->settings[i];
        const size_t used = strlen(agency->defaults);
        const char *quote = strchr(setting->value, ',') != NULL ? "\"" : "";
        (void)snprintf(agency->defaults + used, sizeof agency->defaults - used, "%s%s=%s%s%s",
                       i > 0 ? "," : "", setting->key, quote, setting->value, quote);
    }
}

void play_agency_close(PlayAgency *agency) {
    if (agency->has_watchdog) watchdog_stop(&agency->watchdog);
}

bool play_agency_is_brain(const Machine *machine) {
    return machine != NULL && ((const Hireling *)machine)->spec.protocol == PROTOCOL_GOMOCUP;
}
