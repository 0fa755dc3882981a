package org.samovar.engine.condition;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.samovar.core.column.Batch;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.Converter;
import org.samovar.core.column.RowException;
import org.samovar.core.convert.Conversions;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.common.PlainText;
import org.samovar.engine.step.common.TextIndex;

/** The relations between texts, which heed letter case. None holds where either side is null. */
final class TextMatch implements RowTest {
    private final Relation relation;
    private final Side left;
    private final Side right;
    private final Converter leftText;
    private final Converter rightText;
    private final boolean emptyFails;

    /** Null unless the relation is IN LIST and the list is a constant. */
    private final TextIndex constantList;

    /** Tests the rows of a text column against one value of the right side. */
    @FunctionalInterface
    private interface Matcher {
        boolean matches(BytesColumn text, int row);
    }

    TextMatch(Relation relation, Side left, Side right, Conversions conversions) {
        this.relation = relation;
        this.left = left;
        this.right = right;
        boolean isList = relation == Relation.IN_LIST;
        leftText = PlainText.of(left.field(), conversions);
        rightText = isList
                ? conversions.converter(right.field(), ValueType.STRING)
                : PlainText.of(right.field(), conversions);
        boolean isPattern = relation == Relation.REGEXP || relation == Relation.LIKE;
        emptyFails = relation == Relation.ENDS_WITH || isPattern && conversions.emptyIsNull();
        constantList = isList && right.isConstant()
                ? list(((BytesColumn) rightText.convert(right.constant())).string(0))
                : null;
    }

    @Override
    public boolean[] test(Batch batch) {
        BytesColumn text = (BytesColumn) leftText.convert(left.values(batch));
        BytesColumn wanted = (BytesColumn) rightText.convert(right.values(batch));
        boolean[] flags = new boolean[batch.size()];
        Matcher matcher = null;
        for (int row = 0; row < flags.length; row++) {
            int at = row * right.stride();
            if (!text.isNull(row) && !wanted.isNull(at) && !(emptyFails && text.length(row) == 0)) {
                matcher = matcher != null && right.isConstant() ? matcher : matcher(wanted, at, row);
                flags[row] = matcher.matches(text, row);
            }
        }
        return flags;
    }

    private Matcher matcher(BytesColumn wanted, int at, int failingRow) {
        return switch (relation) {
            case REGEXP -> pattern(wanted.string(at), failingRow);
            // As in Kettle, the other characters keep the meaning that they have in a regular expression.
            case LIKE -> pattern(wanted.string(at).replace("%", ".*").replace('?', '.'), failingRow);
            case IN_LIST -> {
                TextIndex list = constantList == null ? list(wanted.string(at)) : constantList;
                yield (text, row) -> list.find(text, row) != TextIndex.ABSENT;
            }
            default -> part(wanted.bytes(at));
        };
    }

    private Matcher part(byte[] part) {
        return (text, row) -> {
            int first = text.starts()[row];
            int last = text.ends()[row] - part.length;
            int from = relation == Relation.ENDS_WITH ? last : first;
            int to = relation == Relation.STARTS_WITH ? first : last;
            return first <= last && startsBetween(text.data(), from, to, part);
        };
    }

    private static boolean startsBetween(byte[] data, int first, int last, byte[] part) {
        for (int at = first; at <= last; at++) {
            if (part.length == 0
                    || data[at] == part[0] && Arrays.equals(data, at, at + part.length, part, 0, part.length)) {
                return true;
            }
        }
        return false;
    }

    private Matcher pattern(String expression, int failingRow) {
        Pattern pattern;
        try {
            pattern = Pattern.compile(expression);
        } catch (PatternSyntaxException e) {
            String problem = "'" + expression + "' is no regular expression: " + e.getDescription() + ".";
            throw new RowException(failingRow, left.field().name(), problem);
        }
        return (text, row) -> {
            try {
                return pattern.matcher(text.string(row)).matches();
            } catch (StackOverflowError _) {
                String problem = "A text of " + text.length(row) + " bytes is too long for the repeated group in '"
                        + expression + "'.";
                throw new RowException(row, left.field().name(), problem);
            }
        };
    }

    /** Items end at a semicolon that follows no backslash, and lose all their backslashes. */
    private static TextIndex list(String text) {
        List<String> items = new ArrayList<>();
        int length = text == null ? 0 : text.length();
        for (int from = 0, end = 0; from < length; end++) {
            if (end == length || text.charAt(end) == ';' && (end == 0 || text.charAt(end - 1) != '\\')) {
                items.add(text.substring(from, end).replace("\\", ""));
                from = end + 1;
            }
        }
        return new TextIndex(items);
    }
}
