#include "cli/engine_options.h"

PentadEngine *choices_new_engine(const Choices *choices, PentadError *error) {
    PentadEngine *engine = pentad_engine_new(error);
    for (size_t i = 0; engine != NULL && i < choices->setting_count; i++) {
        const Choice *choice = &choices->settings[i];
        if (pentad_engine_set(engine, choice->key, choice->value, error) == PENTAD_OK) continue;
        pentad_engine_free(engine);
        return NULL;
    }
    return engine;
}
