#include "squad/playbook.h"

#include "base/chance.h"

static const float MEMORY = 0.9F; /* of a play's record, each time that it is tried again */

void tai_playbook_call(tai_playbook *book, bool may_split, bool may_feint, tai_random *random)
{
    float total = 0.0F;
    book->called = true;
    book->attempt = (tai_attempt){0};
    for (tai_play play = TAI_PLAY_RUSH; play < TAI_PLAY_RETAKE; play++) {
        const float record = (book->won[play] + 1.0F) / (book->tried[play] + 2.0F);
        const bool possible =
            (play != TAI_PLAY_SPLIT || may_split) && (play != TAI_PLAY_FEINT || may_feint);
        if (possible && tai_random_displaces(random, record * record * record, &total)) {
            book->attempt.play = play;
        }
    }
}

void tai_playbook_end_round(tai_playbook *book, bool won)
{
    const tai_play play = book->attempt.play;
    if (book->called && play != TAI_PLAY_RETAKE) {
        book->tried[play] = MEMORY * book->tried[play] + 1.0F;
        book->won[play] = MEMORY * book->won[play] + (won ? 1.0F : 0.0F);
    }
    book->called = false;
}
