/* The manual's steps for installing, as a shell function for run_shell's format. */
#ifndef TESTS_HOSTS_HALFLIFE_STEPS_H
#define TESTS_HOSTS_HALFLIFE_STEPS_H

/* `steps HEADING` runs the first block under it, with our libraries in $built and the mod's own
 * called $mod. */
#define DEFINE_STEPS                                                                               \
    "steps() { script=$(sed -n \"/^### $1\\$/,/^\\`\\`\\`\\$/p\" " TEAMAI_SOURCE_DIR               \
    "/docs/halflife.md | "                                                                         \
    "sed \"1,/^\\`\\`\\`sh/d; \\$d; s|/path/to|$built|g; s|hl\\.so|$mod|\") && "                   \
    "test -n \"$script\" && sh -ec \"$script\"; }; "

#endif
