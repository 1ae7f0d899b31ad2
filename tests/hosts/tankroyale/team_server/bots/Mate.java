import dev.robocode.tankroyale.botapi.Bot;
import dev.robocode.tankroyale.botapi.events.SkippedTurnEvent;
import dev.robocode.tankroyale.botapi.events.TeamMessageEvent;

/**
 * A bot on the official Java API that drives in a circle and prints how it fares. Its name says what
 * else it does: a Talker trades messages of its own and expects no others, and a Sleeper is late.
 */
public class Mate extends Bot {
    private final String name = System.getenv("BOT_NAME");
    private volatile int heard, strange, skipped;

    public static void main(String[] args) {
        new Mate().start();
    }

    @Override
    public void run() {
        while (isRunning()) {
            setTargetSpeed(4);
            setTurnRate(5);
            if (name.endsWith("Talker")) {
                broadcastTeamMessage(new Note());
            }
            if (name.endsWith("Sleeper") && getTurnNumber() < 60) {
                java.util.concurrent.locks.LockSupport.parkNanos(3000L * getTurnTimeout());
            }
            System.out.printf("turn %d heard %d strange %d skipped %d%n", getTurnNumber(), heard,
                              strange, skipped);
            go();
        }
    }

    @Override
    public void onTeamMessage(TeamMessageEvent event) {
        if (event.getMessage() instanceof Note
            && ((Note) event.getMessage()).text.equals("T 1 hello")) {
            heard++;
        } else {
            strange++;
        }
    }

    @Override
    public void onSkippedTurn(SkippedTurnEvent event) {
        skipped++;
    }
}

class Note {
    String text = "T 1 hello";
}
