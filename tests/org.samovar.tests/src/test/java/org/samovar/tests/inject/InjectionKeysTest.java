package org.samovar.tests.inject;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.samovar.engine.inject.Key;
import org.samovar.model.settings.Setting;
import org.samovar.tests.kit.Trial;

class InjectionKeysTest {
    @TempDir
    Path folder;

    @Test
    void everyNamedKeyAndEveryPathChangesItsSetting() throws IOException {
        List<String> problems = new ArrayList<>();
        for (String type : Trial.STEPS.stepIds()) {
            for (String name : InjectionCheck.keysOf(type).names()) {
                InjectionCheck.problem(type, name, folder).ifPresent(problems::add);
            }
        }
        assertEquals(List.of(), problems);
    }

    @Test
    void everyWordStandsForAChoiceOfItsSetting() {
        List<String> strays = new ArrayList<>();
        int choices = 0;
        for (String type : Trial.STEPS.stepIds()) {
            for (Key key : InjectionCheck.keysOf(type).named()) {
                for (List<String> texts : key.words().values()) {
                    Setting setting = key.places().get(0).setting();
                    choices += setting.valueType().isEnum() ? 1 : 0;
                    if (setting.valueType().isEnum()
                            && !texts.get(0).equals("-")
                            && setting.choice(texts.get(0)).isEmpty()) {
                        strays.add(type + " " + key.name() + " " + texts);
                    }
                }
            }
        }
        assertEquals(List.of(), strays);
        assertTrue(choices > 100);
    }
}
