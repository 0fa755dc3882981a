package org.samovar.transform.calculator;

import static org.samovar.transform.calculator.Call.A;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.IntFunction;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.Checksum;
import org.apache.commons.codec.digest.DigestUtils;
import org.samovar.core.file.Location;
import org.samovar.core.value.ValueType;
import org.samovar.core.xml.XmlCheck;

/** Formulas on the content of the file that A names, and the check of XML in A itself. */
final class ContentFormulas {
    private static final int ENCODING_SAMPLE = 4096;
    private static final int LARGEST_CONTENT = 1 << 30;

    private ContentFormulas() {}

    @FunctionalInterface
    private interface Reading {
        Object of(InputStream content) throws IOException;
    }

    static Term bind(Formula formula, Call call) {
        return switch (formula) {
            case CRC32 -> read(call, ValueType.INTEGER, 0L, content -> checksum(content, new CRC32()));
            case ADLER32 -> read(call, ValueType.INTEGER, 0L, content -> checksum(content, new Adler32()));
            case MD5 -> read(call, ValueType.STRING, null, DigestUtils::md5Hex);
            case SHA1 -> read(call, ValueType.STRING, null, DigestUtils::sha1Hex);
            case LOAD_FILE_CONTENT_BINARY -> read(call, ValueType.BINARY, null, ContentFormulas::whole);
            case GET_FILE_ENCODING ->
                read(call, ValueType.STRING, null, content -> encoding(content).name());
            case CHECK_XML_FILE_WELL_FORMED ->
                read(call, ValueType.BOOLEAN, false, content -> new XmlCheck().accepts(content));
            case CHECK_XML_WELL_FORMED -> checkXml(call);
            default -> throw formula.misfiled();
        };
    }

    /** {@code absent} is the result for a null name, and for a missing file if the step allows that. */
    private static Term read(Call call, ValueType type, Object absent, Reading reading) {
        Loops.Kernel<IntFunction<Object>> kernel = in -> row -> {
            try {
                Location file = in.run().files().resolve(in.string(0, row));
                if (!file.exists()) {
                    if (call.failIfNoFile()) {
                        throw new IllegalArgumentException("there is no file " + file);
                    }
                    return null;
                }
                try (InputStream content = file.read()) {
                    return reading.of(content);
                }
            } catch (IOException e) {
                throw new IllegalArgumentException("the file cannot be read (" + e.getMessage() + ")", e);
            }
        };
        return call.loops().objects(type, kernel, call.javaText(A)).orElse(Term.constant(type, absent));
    }

    private static Term checkXml(Call call) {
        boolean isBinary = call.type(A) == ValueType.BINARY;
        Loops.Kernel<IntFunction<Object>> kernel = in -> {
            XmlCheck check = new XmlCheck();
            return row -> isBinary ? check.accepts(in.bytes(0).bytes(row)) : check.accepts(in.string(0, row));
        };
        Term xml = isBinary ? call.operand(A) : call.javaText(A);
        return call.loops().objects(ValueType.BOOLEAN, kernel, xml).orElse(Term.constant(ValueType.BOOLEAN, false));
    }

    private static long checksum(InputStream content, Checksum checksum) throws IOException {
        try (InputStream checked = new CheckedInputStream(content, checksum)) {
            checked.transferTo(OutputStream.nullOutputStream());
        }
        return checksum.getValue();
    }

    private static byte[] whole(InputStream content) throws IOException {
        byte[] bytes = content.readNBytes(LARGEST_CONTENT);
        if (content.read() >= 0) {
            throw new IllegalArgumentException("a file of more than 1 GB does not fit a field");
        }
        return bytes;
    }

    /** A guess from the first bytes, as Kettle's: what is neither ASCII nor Unicode is taken for the platform's. */
    private static Charset encoding(InputStream content) throws IOException {
        byte[] sample = content.readNBytes(ENCODING_SAMPLE);
        String start = new String(sample, 0, Math.min(2, sample.length), StandardCharsets.ISO_8859_1);
        if (start.equals("\u00FF\u00FE") || start.equals("\u00FE\u00FF")) {
            return start.charAt(0) == '\u00FF' ? StandardCharsets.UTF_16LE : StandardCharsets.UTF_16BE;
        }
        for (Charset charset : List.of(StandardCharsets.US_ASCII, StandardCharsets.UTF_8)) {
            if (!charset.newDecoder()
                    .decode(ByteBuffer.wrap(sample), CharBuffer.allocate(sample.length), false)
                    .isError()) {
                return charset;
            }
        }
        return Charset.defaultCharset();
    }
}
