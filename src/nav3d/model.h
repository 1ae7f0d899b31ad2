/* Player movement as Quake and its descendants do it, for a game that does not lend its own. */
#ifndef TAI_NAV3D_MODEL_H
#define TAI_NAV3D_MODEL_H

#include "nav3d/stage.h"

void nav3d_model_step(nav3d_stage *stage, nav3d_body *body, const nav3d_input *input);

#endif
