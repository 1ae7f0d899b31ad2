import dev.robocode.tankroyale.botapi.Bot;
import dev.robocode.tankroyale.botapi.Constants;
import dev.robocode.tankroyale.botapi.events.HitBotEvent;
import dev.robocode.tankroyale.botapi.events.HitWallEvent;
import dev.robocode.tankroyale.botapi.events.ScannedBotEvent;
import dev.robocode.tankroyale.botapi.graphics.Color;

/** examples/tankroyale/orbiter.c on the official Java API, to compare what the two APIs cost. */
public final class JavaOrbiter extends Bot {
    private static final double FIREPOWER = 2;
    private static final double ORBIT = 200;

    public static void main(String[] arguments) {
        new JavaOrbiter().start();
    }

    @Override
    public void run() {
        setBodyColor(Color.fromRgb(0x33, 0x66, 0xCC));
        setAdjustGunForBodyTurn(true);
        setAdjustRadarForBodyTurn(true);
        setAdjustRadarForGunTurn(true);
        setTargetSpeed(Constants.MAX_SPEED);
        while (isRunning()) {
            if (getRadarTurnRemaining() == 0) {
                setRadarTurnRate(Constants.MAX_RADAR_TURN_RATE);
            }
            go();
        }
    }

    @Override
    public void onScannedBot(ScannedBotEvent enemy) {
        final double toward = directionTo(enemy.getX(), enemy.getY());
        final double distance = distanceTo(enemy.getX(), enemy.getY());
        setTurnRadarLeft(2 * calcRadarBearing(toward));

        final double inward = Math.copySign(30, (distance - ORBIT) * getTargetSpeed());
        setTurnLeft(calcBearing(toward + 90 - inward));

        final double travel = enemy.getSpeed() * distance / calcBulletSpeed(FIREPOWER);
        final double x = enemy.getX() + travel * Math.cos(Math.toRadians(enemy.getDirection()));
        final double y = enemy.getY() + travel * Math.sin(Math.toRadians(enemy.getDirection()));
        final double off = gunBearingTo(x, y);
        setTurnGunLeft(off);
        if (Math.abs(off) < 5) {
            setFire(FIREPOWER);
        }
        if (isDebuggingEnabled()) {
            getGraphics().drawLine(getX(), getY(), x, y);
            getGraphics().drawCircle(x, y, Constants.BOUNDING_CIRCLE_RADIUS);
        }
    }

    @Override
    public void onHitWall(HitWallEvent event) {
        setTargetSpeed(-getTargetSpeed());
    }

    @Override
    public void onHitBot(HitBotEvent event) {
        setTargetSpeed(-getTargetSpeed());
    }
}
