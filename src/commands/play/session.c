#include "commands/play/play.h"

#include <unistd.h>

#include "commands/play/display.h"

void session_show(const PlaySession *session) {
    display_board(&session->played);
    if (played_due(&session->played).kind == DUE_NONE) display_end(&session->played);
}

void session_begin(PlaySession *session) {
    session->saved_as[0] = '\0';
    session->are_agents_ready = false;
    for (size_t i = 0; i < SWAP_ROLE_COUNT; i++)
        if (session->played.agents[i] != NULL) agent_clear_effort(session->played.agents[i]);
    session_show(session);
    display_sides(&session->played);
}

void session_set_aside(PlaySession *session) {
    const PlayedGame *played = &session->played;
    const bool is_empty = played->game.state.ply == 0 && !played->game.is_set_up;
    if (!played->is_saved && !is_empty && !autosave_keep(played))
        session->has_failed = true;
    else if (session->autosave_path[0] != '\0')
        (void)unlink(session->autosave_path);
    session->autosave_path[0] = '\0';
}
