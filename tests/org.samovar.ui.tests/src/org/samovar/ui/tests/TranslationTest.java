package org.samovar.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import org.eclipse.core.runtime.Platform;
import org.eclipse.swt.widgets.Control;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.wiring.FrameworkWiring;
import org.samovar.ide.TranslationKit;

/** A translator's way: export the texts, translate some, and install them as fragments. */
class TranslationTest extends WorkbenchTest {
    private static final String SORT = "org.samovar.transform.sort.SortRows";

    private final BundleContext framework =
            Platform.getBundle("org.eclipse.osgi").getBundleContext();
    private final List<Bundle> fragments = new ArrayList<>();
    private final Locale usual = Locale.getDefault();

    @AfterEach
    void removeTranslations() throws BundleException {
        Locale.setDefault(usual);
        for (Bundle fragment : fragments) {
            fragment.uninstall();
        }
    }

    @Test
    void aTranslationShowsAndTheRestStaysEnglish() throws IOException, BundleException {
        TranslationKit.export(folder);
        translate("org.samovar.ui", Map.of("common.help", "Aide", "help.type", "{0}. Type à l'écrit : {1}"));
        translate("org.samovar.ide", Map.of("form.step", "Étape"));
        translate("org.samovar.engine", Map.of("org.samovar.engine.step.Step.Category.TRANSFORM", "Transformer"));
        translate(
                "org.samovar.transform",
                Map.of(
                        SORT + ".name",
                        "Trier",
                        SORT + ".summary",
                        "Trie les lignes.",
                        SORT + ".directory.label",
                        "Dossier",
                        SORT + ".directory.help",
                        "Si la mémoire manque."));
        Drawing.open(chain("translated", "Sort rows"));
        Locale.setDefault(Locale.FRANCE);

        Drawing.edit("Sort rows", "Trier");
        Control setting = Screen.field("Dossier");
        assertTrue(User.ui(setting::getToolTipText).startsWith("Si la mémoire manque.\nMay hold variables"));
        Screen.tab("Étape");
        Screen.button("Aide");
        HelpTest.awaitPage("Trier", "Trie les lignes.\nTransformer. Type à l'écrit : SortRows");
    }

    @Test
    void anExportReplacesNoFile() throws IOException {
        Path begun = Files.writeString(folder.resolve("org.samovar.ui.properties"), "common.help = Aide");
        assertThrows(IOException.class, () -> TranslationKit.export(folder));
        assertEquals("common.help = Aide", Files.readString(begun));
        assertEquals(1, folder.toFile().list().length);
    }

    private void translate(String host, Map<String, String> french) throws IOException, BundleException {
        Properties english = new Properties();
        english.load(Reader.of(Files.readString(folder.resolve(host + ".properties"))));
        Manifest manifest = new Manifest();
        Map.of(
                        "Manifest-Version",
                        "1.0",
                        "Bundle-ManifestVersion",
                        "2",
                        "Bundle-SymbolicName",
                        host + ".fr",
                        "Fragment-Host",
                        host)
                .forEach(manifest.getMainAttributes()::putValue);
        // At the fragment's root, the file would make the running workbench reload all extensions of the host.
        manifest.getMainAttributes().putValue("Bundle-ClassPath", "texts/");
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JarOutputStream jar = new JarOutputStream(bytes, manifest)) {
            jar.putNextEntry(new JarEntry("texts/"));
            jar.putNextEntry(new JarEntry("texts/META-INF/samovar/messages_fr.properties"));
            for (String key : french.keySet()) {
                assertTrue(english.containsKey(key), key + " is not exported");
                jar.write((key + " = " + french.get(key) + "\n").getBytes(StandardCharsets.UTF_8));
            }
        }
        fragments.add(framework.installBundle(host + ".fr", new ByteArrayInputStream(bytes.toByteArray())));
        assertTrue(framework.getBundle().adapt(FrameworkWiring.class).resolveBundles(fragments));
    }
}
