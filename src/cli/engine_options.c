#include "cli/engine_options.h"

PentadEngine *engine_options_new_engine(const EngineOptions *engine_options, Error *error) {
    PentadEngine *engine = pentad_engine_new(error);
    for (size_t i = 0; engine != NULL && i < engine_options->setting_count; i++) {
        const Setting *choice = &engine_options->settings[i];
        if (pentad_engine_set(engine, choice->key, choice->value, error) == STATUS_OK) continue;
        pentad_engine_free(engine);
        return NULL;
    }
    return engine;
}
