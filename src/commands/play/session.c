#include "commands/play/session.h"

#include <unistd.h>

#include "commands/play/autosave.h"
#include "commands/play/display.h"

void sitting_show(const Sitting *sitting) {
    narrate_board(&sitting->bout);
    if (bout_task(&sitting->bout).kind == TASK_NONE) narrate_end(&sitting->bout);
}

void sitting_begin(Sitting *sitting) {
    sitting->saved_as[0] = '\0';
    sitting->are_machines_ready = false;
    sitting_show(sitting);
    narrate_sides(&sitting->bout);
}

void sitting_set_aside(Sitting *sitting) {
    const Bout *bout = &sitting->bout;
    const bool is_empty = pentad_game_state(bout->game)->ply == 0 && !bout->is_set_up;
    if (!bout->is_saved && !is_empty && !shelf_keep(bout))
        sitting->has_failed = true;
    else if (sitting->shelved[0] != '\0')
        (void)unlink(sitting->shelved);
    sitting->shelved[0] = '\0';
}
