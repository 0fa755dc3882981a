package com.example.reports;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import org.samovar.engine.RunOptions;

/** When the job runs, and with which parameters. */
final class Settings {
    private static final String PARAMETER = "parameter.";

    private final Properties values = new Properties();

    /** Reads the application's own reports.properties, and then the named file unless that is null. */
    Settings(String overrides) throws IOException {
        try (Reader in = new InputStreamReader(
                Settings.class.getResourceAsStream("/reports.properties"), StandardCharsets.UTF_8)) {
            values.load(in);
        }
        if (overrides != null) {
            try (Reader in = Files.newBufferedReader(Path.of(overrides))) {
                values.load(in);
            }
        }
    }

    String schedule() {
        return values.getProperty("schedule");
    }

    RunOptions runOptions() {
        RunOptions options = new RunOptions().strictParameters();
        for (String key : values.stringPropertyNames()) {
            if (key.startsWith(PARAMETER)) {
                options.parameter(key.substring(PARAMETER.length()), values.getProperty(key));
            }
        }
        return options;
    }
}
