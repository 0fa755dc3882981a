package org.samovar.ui.tests;

import static java.awt.event.KeyEvent.VK_CONTROL;
import static java.awt.event.KeyEvent.VK_SHIFT;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.Robot;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Display;

/** Real mouse and keyboard input through the X server, for threads other than the UI's. */
final class User {
    private static final String SHIFTED = "~!@#$%^&*()_+{}|:\"<>?";
    private static final String UNSHIFTED = "`1234567890-=[]\\;',./";
    private static final int LEFT = InputEvent.BUTTON1_DOWN_MASK;
    private static final int PATIENCE_MILLIS = 20_000;
    private static final Robot ROBOT = assertDoesNotThrow(() -> new Robot());

    private User() {}

    static <T> T ui(Callable<T> work) {
        return assertDoesNotThrow(() -> Display.getDefault().syncCall(work::call));
    }

    static void act(Runnable work) {
        ui(Executors.callable(work));
    }

    /** Waits until the UI thread gives something. */
    static <T> T find(String what, Callable<Optional<T>> search) {
        long deadline = System.currentTimeMillis() + PATIENCE_MILLIS;
        Optional<T> found = ui(search);
        while (found.isEmpty()) {
            assertTrue(System.currentTimeMillis() < deadline, () -> "Timed out waiting for " + what);
            ROBOT.delay(25);
            found = ui(search);
        }
        return found.get();
    }

    static void await(String what, Callable<Boolean> condition) {
        find(what, () -> Optional.of(condition.call()).filter(holds -> holds));
    }

    static <T> void awaitEqual(T expected, Callable<T> actual) {
        try {
            await("a value", () -> expected.equals(actual.call()));
        } catch (AssertionError _) {
            assertEquals(expected, ui(actual));
        }
    }

    static void move(Point to) {
        ROBOT.mouseMove(to.x - 1, to.y);
        ROBOT.mouseMove(to.x, to.y);
        settle(30);
    }

    /** No pause between press and release: on a drag source that would lose the click. */
    private static void click(Point at, int button, int times) {
        move(at);
        for (int i = 0; i < times; i++) {
            ROBOT.mousePress(button);
            ROBOT.mouseRelease(button);
            // A click that comes while the window manager still holds the last one is lost.
            ROBOT.delay(80);
        }
        settle(70);
    }

    static void click(Point at) {
        click(at, LEFT, 1);
    }

    static void doubleClick(Point at) {
        // Soon after a click it would count as a triple click.
        settle(450);
        click(at, LEFT, 2);
    }

    static void rightClick(Point at) {
        click(at, InputEvent.BUTTON3_DOWN_MASK, 1);
    }

    static void drag(Point from, Point to) {
        settle(450);
        move(from);
        ROBOT.mousePress(LEFT);
        ROBOT.delay(100);
        for (int i = 1; i <= 10; i++) {
            move(new Point(from.x + (to.x - from.x) * i / 10, from.y + (to.y - from.y) * i / 10));
        }
        settle(100);
        ROBOT.mouseRelease(LEFT);
        settle(200);
    }

    static void shiftDrag(Point from, Point to) {
        ROBOT.keyPress(VK_SHIFT);
        drag(from, to);
        ROBOT.keyRelease(VK_SHIFT);
    }

    /** Presses the keys together. */
    static void press(int... keys) {
        IntStream.of(keys).forEach(ROBOT::keyPress);
        for (int i = keys.length - 1; i >= 0; i--) {
            ROBOT.keyRelease(keys[i]);
        }
        settle(keys.length == 1 && keys[0] >= ' ' && keys[0] < KeyEvent.VK_F1 ? 10 : 60);
    }

    static void control(char key) {
        press(VK_CONTROL, KeyEvent.getExtendedKeyCodeForChar(key));
    }

    /** On a US keyboard. */
    static void type(String text) {
        for (char character : text.toCharArray()) {
            int shifted = SHIFTED.indexOf(character);
            char key = shifted < 0 ? character : UNSHIFTED.charAt(shifted);
            int code = key == '\'' ? KeyEvent.VK_QUOTE : KeyEvent.getExtendedKeyCodeForChar(key);
            press(shifted >= 0 || Character.isUpperCase(character) ? new int[] {VK_SHIFT, code} : new int[] {code});
        }
    }

    static void settle(int millis) {
        ROBOT.delay(millis);
        ui(() -> null);
    }

    /** Into the build's folder of screenshots. */
    static void photograph(String name) {
        Path file = Path.of(System.getProperty("samovar.screenshots"), name + ".png");
        settle(200);
        assertDoesNotThrow(() -> {
            Files.createDirectories(file.getParent());
            javax.imageio.ImageIO.write(
                    ROBOT.createScreenCapture(new java.awt.Rectangle(
                            java.awt.Toolkit.getDefaultToolkit().getScreenSize())),
                    "png",
                    file.toFile());
        });
    }
}
