/* The manual's steps for installing, as a shell function for run_shell's format. */
#ifndef TESTS_HOSTS_HALFLIFE_STEPS_H
#define TESTS_HOSTS_HALFLIFE_STEPS_H

/* In a mod's folder called "mod", `steps HEADING` unpacks our libraries from $built and runs the
 * first block under that heading. The mod's own library is called $mod. */
#define DEFINE_STEPS                                                                               \
    "steps() { script=$(sed -n \"/^### $1\\$/,/^\\`\\`\\`\\$/p\" " TEAMAI_SOURCE_DIR               \
    "/docs/halflife.md | "                                                                         \
    "sed \"1,/^\\`\\`\\`sh/d; \\$d; s/valve/mod/g; s/cstrike/mod/g; s|hl\\.so|$mod|\") && "        \
    "test -n \"$script\" && mkdir -p ../teamai && cp $built/teamai.so $built/front.so ../teamai "  \
    "&& "                                                                                          \
    "(cd .. && sh -ec \"$script\"); }; "

#endif
