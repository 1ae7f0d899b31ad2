/* Stand-ins for the retail files that ReHLDS asks for: WADs, models, sprites, events and sounds. */
#ifndef TAI_LAB_HALFLIFE_STAND_INS_H
#define TAI_LAB_HALFLIFE_STAND_INS_H

#include "lab/common/process.h"

/* Writes one in `mod` for each missing file that is named by a map or entity file in
 * `mod/maps`, or by a library in `mod/dlls` or an add-on's `bin`. Fails with TAI_ERR_INPUT if one
 * of those cannot be read, or with TAI_ERR_SYSTEM or TAI_ERR_MEMORY. */
tai_status hl_write_stand_ins(const rig_folder *folder, tai_error *error);

#endif
