package org.samovar.text.input.parse;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Remembers the UTF-8 of an encoding's characters of one or two bytes, as its decoder gives them. */
final class CodeTable {
    private static final int UNKNOWN = 0;
    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

    private final CharsetDecoder decoder;

    // An entry is up to three bytes of UTF-8, and their number in the highest byte.
    private final int[] singles = new int[1 << 8];
    private final int[] pairs = new int[1 << 16];

    private CodeTable(Charset charset) {
        decoder = charset.newDecoder();
        Arrays.setAll(singles, unit -> entryOf(new byte[] {(byte) unit}, 0, 1));
    }

    /** Null for an encoding with longer characters, or with shifts that change what later bytes mean. */
    static CodeTable of(Charset charset) {
        return charset.canEncode() && charset.newEncoder().maxBytesPerChar() <= 2 ? new CodeTable(charset) : null;
    }

    /** Goes on up to the first bytes that are no whole character. The target needs a spare byte. */
    void translate(ByteBuffer source, ByteBuffer target) {
        byte[] units = source.array();
        byte[] utf8 = target.array();
        int limit = source.limit();
        int at = source.position();
        int end = target.position();
        while (at < limit) {
            int entry = singles[units[at] & 0xFF];
            if (entry == UNKNOWN) {
                entry = at + 1 < limit ? pairAt(units, at) : UNKNOWN;
                if (entry == UNKNOWN) {
                    break;
                }
                at++;
            }
            at++;
            INTS.set(utf8, end, entry);
            end += entry >>> 24;
        }
        source.position(at);
        target.position(end);
    }

    private int pairAt(byte[] units, int at) {
        int pair = (units[at] & 0xFF) << 8 | units[at + 1] & 0xFF;
        if (pairs[pair] == UNKNOWN) {
            pairs[pair] = entryOf(units, at, 2);
        }
        return pairs[pair];
    }

    private int entryOf(byte[] units, int from, int length) {
        CharBuffer text = CharBuffer.allocate(1);
        boolean whole = decoder.reset()
                .decode(ByteBuffer.wrap(units, from, length), text, true)
                .isUnderflow();
        if (!whole || text.hasRemaining() || Character.isSurrogate(text.get(0))) {
            return UNKNOWN;
        }
        byte[] utf8 = String.valueOf(text.get(0)).getBytes(StandardCharsets.UTF_8);
        return utf8.length << 24 | (int) INTS.get(Arrays.copyOf(utf8, Integer.BYTES), 0);
    }
}
