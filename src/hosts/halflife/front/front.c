/* A game library with no code, for engines that lack Xash3D's physics interface.
 *
 * An engine looks up each entity class in its game library, and dlsym also searches that library's
 * dependencies, in order. This one depends on teamai.so and then on the mod, so the engine finds
 * our entry points and the mod's classes. */
typedef int hl_front_is_empty;
