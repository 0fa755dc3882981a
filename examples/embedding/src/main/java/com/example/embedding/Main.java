package com.example.embedding;

import java.io.IOException;
import org.samovar.engine.Engine;
import org.samovar.engine.FlowFile;
import org.samovar.engine.RunOptions;
import org.samovar.engine.RunResult;

/** Runs its own transformation, or the file that is named, and prints the result rows. */
public final class Main {
    private Main() {}

    static void main(String[] arguments) throws IOException, InterruptedException {
        RunResult result;
        try (Engine engine = new Engine()) {
            FlowFile file = engine.load(arguments.length > 0 ? arguments[0] : "classpath:etl/harvest.ktr");
            result = engine.run(file, new RunOptions());
        }
        if (!result.succeeded()) {
            result.errors().forEach(System.err::println);
            System.exit(1);
        }
        result.rows().forEach(IO::println);
    }
}
