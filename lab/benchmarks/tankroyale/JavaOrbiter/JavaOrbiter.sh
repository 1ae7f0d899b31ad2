#!/bin/sh
# Compiles first, so that the compiler's memory is not counted against Java.
set -eu
api="$TEAMAI_TANKROYALE_HOME/bots/lib/*"
classes=../../../build/java-orbiter
javac -cp "$api" -d "$classes" JavaOrbiter.java
exec java -cp "$api:$classes" JavaOrbiter
