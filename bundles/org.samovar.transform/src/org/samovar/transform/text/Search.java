package org.samovar.transform.text;

import java.nio.charset.StandardCharsets;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.samovar.core.column.BytesBuilder;
import org.samovar.core.column.BytesColumn;
import org.samovar.core.column.Converter;
import org.samovar.core.column.RowErrors;
import org.samovar.core.column.Utf8;
import org.samovar.core.value.ValueType;
import org.samovar.engine.step.StepContext;
import org.samovar.engine.step.common.Patterns;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Help;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Label;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Spelling;
import org.samovar.model.settings.Xml;

/** One replacement of {@link ReplaceString}. */
public record Search(
        @Xml("in_stream_name") @Refers(Refers.To.INPUT_FIELD)
        String field,

        @Xml("out_stream_name") @Refers(Refers.To.NEW_FIELD) @Expand @Help("Blank to change the field itself.")
        String newField,

        @Xml("replace_string") @Expand String search,

        @Xml("replace_by_string")
        @Expand
        @Help("$1 stands for a group. Write \\$ for a dollar and \\\\ for a backslash.")
        String replaceWith,

        @Xml("use_regex") @Spelling({"yes", "no"}) @Label("Regular expression")
        boolean isExpression,

        @Spelling({"yes", "no"}) boolean wholeWord,
        @Spelling({"yes", "no"}) @Initial("yes") boolean caseSensitive,

        @Xml("replace_field_by_string") @Refers(Refers.To.INPUT_FIELD) @Label("Replace with field")
        String replacementField,

        @Label("Empty string") boolean setEmptyString,

        @Xml("is_unicode") @Spelling({"yes", "no"}) @Help("Letter case and words follow Unicode, not only ASCII.")
        boolean unicode) {
    TextChange.Edit bind(StepContext step) {
        String constant = setEmptyString ? "" : replaceWith;
        boolean fromField = !replacementField.isEmpty() && !setEmptyString;
        boolean anyCaseAlike = caseSensitive || search.chars().noneMatch(Character::isLetter);
        if (!fromField
                && !isExpression
                && !wholeWord
                && anyCaseAlike
                && !search.isEmpty()
                && !constant.matches("(?s).*[$\\\\].*")) {
            return (values, _, _) -> replaceBytes(
                    values, search.getBytes(StandardCharsets.UTF_8), constant.getBytes(StandardCharsets.UTF_8));
        }
        String expression = isExpression ? search : Pattern.quote(search);
        Pattern pattern = Patterns.compile(
                wholeWord ? "\\b" + expression + "\\b" : expression,
                (caseSensitive ? 0 : Pattern.CASE_INSENSITIVE) | (unicode ? Pattern.UNICODE_CHARACTER_CLASS : 0));
        if (!fromField) {
            return (values, _, errors) -> replaceMatches(values, pattern, _ -> constant, errors);
        }
        int index = step.input().indexOf(replacementField);
        Converter text = step.conversions().converter(step.input().field(index), ValueType.STRING);
        return (values, rows, errors) -> replaceMatches(
                values, pattern, ((BytesColumn) text.convert(rows.column(index, errors)))::string, errors);
    }

    private static BytesColumn replaceBytes(BytesColumn text, byte[] sought, byte[] replacement) {
        BytesBuilder result = new BytesBuilder(text.size(), 16 * text.size());
        for (int row = 0; row < text.size(); row++) {
            int from = text.starts()[row];
            int end = text.ends()[row];
            int hit = Utf8.find(text.data(), from, end, sought);
            if (hit == end) {
                result.addFrom(text, row);
                continue;
            }
            int most = text.length(row)
                    + Math.multiplyExact(
                            text.length(row) / sought.length, Math.max(0, replacement.length - sought.length));
            byte[] target = result.reserve(most);
            int at = result.position();
            for (; hit < end; hit = Utf8.find(text.data(), from, end, sought)) {
                System.arraycopy(text.data(), from, target, at, hit - from);
                System.arraycopy(replacement, 0, target, at + hit - from, replacement.length);
                at += hit - from + replacement.length;
                from = hit + sought.length;
            }
            System.arraycopy(text.data(), from, target, at, end - from);
            result.endValue(at + end - from);
        }
        return result.build();
    }

    /** As in Kettle, a null replacement applies only to a match of the whole value. */
    private BytesColumn replaceMatches(
            BytesColumn text, Pattern pattern, IntFunction<String> replacements, RowErrors errors) {
        BytesBuilder result = new BytesBuilder(text.size(), 16 * text.size());
        Matcher matcher = pattern.matcher("");
        for (int row = 0; row < text.size(); row++) {
            String value = text.string(row);
            String replacement = replacements.apply(row);
            try {
                if (value == null || replacement == null) {
                    result.add(value == null || matcher.reset(value).matches() ? null : value);
                } else {
                    result.add(matcher.reset(value).replaceAll(replacement));
                }
            } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
                errors.add(
                        row,
                        field,
                        "The replacement '" + replacement + "' cannot be used: " + e.getMessage()
                                + ". Write \\$ for a dollar and \\\\ for a backslash.");
                result.addNull();
            }
        }
        return result.build();
    }
}
