package org.samovar.tests.inject;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.samovar.core.SamovarException;
import org.samovar.core.variable.Passwords;
import org.samovar.engine.inject.Injection;
import org.samovar.engine.inject.Template;
import org.samovar.model.settings.MarkedBase64;

class TemplateTest {
    private static final String TWO_KEYS =
            "<fields><field><name>a</name><ascending>Y</ascending></field><field><name>b</name><ascending>Y</ascending></field></fields>";

    @TempDir
    Path folder;

    private String type;
    private Template template;

    private void inject(String stepType, String settings, Injection... injections) throws IOException {
        type = stepType;
        template = InjectionCheck.template(type, settings, folder);
        template.inject(List.of(injections));
    }

    private static Injection rows(String key, Object... values) {
        return new Injection(
                "IT",
                key,
                "the rows",
                Stream.of(values)
                        .map(value -> new Injection.Value(value, Objects.toString(value, "")))
                        .toList(),
                false);
    }

    private List<String> at(String path) {
        return InjectionCheck.saved(
                template,
                InjectionCheck.keysOf(type).find(path).orElseThrow().places().get(0));
    }

    private String refusal(String stepType, Injection injection) {
        return assertThrows(SamovarException.class, () -> inject(stepType, "", injection))
                .getMessage();
    }

    @Test
    void rowsChangeItemsAndAddOthersAndNullsAreSkipped() throws IOException {
        inject("SortRows", TWO_KEYS, rows("NAME", null, "x", "y", null), rows("SORT_DIRECTORY", "first", "second"));
        assertEquals(List.of("a", "x", "y"), at("fields/field/name"));
        assertEquals(List.of("Y", "Y", ""), at("fields/field/ascending"));
        assertEquals(List.of("Y", "Y", "N"), at("fields/field/case_sensitive"));
        assertEquals(List.of("first"), at("directory"));
    }

    @Test
    void anAddedItemKeepsWhatWasInjectedOverItsInitialText() throws IOException {
        inject("SortRows", "", rows("IGNORE_CASE", null, true), rows("NAME", "a", "b", "c"));
        assertEquals(List.of("N", "Y", "N"), at("fields/field/case_sensitive"));
    }

    @Test
    void aConstantSetsAllItemsWhereverItIsListed() throws IOException {
        inject("SortRows", TWO_KEYS, Injection.constant("it", "SORT_ASCENDING", "no"), rows("NAME", "x", "y", "z"));
        assertEquals(List.of("N", "N", "N"), at("fields/field/ascending"));
        inject("TextFileInput", "", Injection.constant("it", "FILEMASK", ".*"), rows("FILENAME", "x", "y"));
        assertEquals(List.of(".*", ".*"), at("file/filemask"));
    }

    @Test
    void aConstantAddsAnItemOnlyToAListThatNoRowsFeed() throws IOException {
        inject(
                "SelectValues",
                "",
                Injection.constant("it", "REMOVE_NAME", "a"),
                Injection.constant("it", "META_TYPE", "Date"),
                rows("META_NAME"));
        assertEquals(List.of("a"), at("fields/remove/name"));
        assertEquals(List.of(), at("fields/meta/type"));
    }

    @Test
    void theOlderStepsReplaceTheirListsAndTakeNulls() throws IOException {
        String settings = "<enclosure>'</enclosure>" + TWO_KEYS;
        inject("CsvInput", settings, rows("FIELD_NAME", "x"), rows("ENCLOSURE", (Object) null));
        assertEquals(List.of("x"), at("fields/field/name"));
        assertEquals(List.of(""), at("enclosure"));
        inject("CsvInput", settings, rows("FIELD_NAME"), rows("ENCLOSURE"));
        assertEquals(List.of("a", "b"), at("fields/field/name"));
        assertEquals(List.of("'"), at("enclosure"));
    }

    @Test
    void valuesTakeTheSettingsOwnSpelling() throws IOException {
        inject(
                "GetVariable",
                "",
                rows("FIELDTYPE", "bignumber", 5L, 3.0),
                rows("TRIMTYPE", 3L, "Left"),
                rows("FIELDLENGTH", 9.0, " 4", "${N}"));
        assertEquals(List.of("BigNumber", "Integer", "Date"), at("fields/field/type"));
        assertEquals(List.of("BOTH", "LEFT", ""), at("fields/field/trim_type"));
        assertEquals(List.of("9", "4", "${N}"), at("fields/field/length"));
        inject("ReplaceString", "", rows("USE_REGEX", true, "N", 2L, 0L, "TRUE"));
        assertEquals(List.of("yes", "no", "yes", "no", "yes"), at("fields/field/use_regex"));
        inject("MemoryGroupBy", "", rows("AGGREGATETYPE", 5L, "13", "count_any"));
        assertEquals(List.of("MIN", "STD_DEV", "COUNT_ANY"), at("fields/field/type"));
        inject("GroupBy", "", rows("AGG_TYPE", "Average (Mean)"));
        assertEquals(List.of("AVERAGE"), at("fields/field/type"));
        inject("TextFileOutput", "", rows("NEW_LINE", "\r\n"));
        assertEquals(List.of("DOS"), at("format"));
    }

    @Test
    void settingsThatFollowFromAValueAreKeptInStep() throws IOException {
        inject("TableOutput", "<partitioning_daily>Y</partitioning_daily>", rows("PARTITION_DATA_PER", "month"));
        assertEquals(
                List.of(List.of("N"), List.of("Y")), List.of(at("partitioning_daily"), at("partitioning_monthly")));
        inject("MultiwayMergeJoin", "", rows("INPUT_STEPS", "a", "b", "c"));
        assertTrue(new String(template.saved("x"), StandardCharsets.UTF_8).contains("<number_input>3<"));
    }

    @Test
    void passwordsAndFiltersAreStoredAsKettleStoresThem() throws IOException {
        inject("ExcelOutput", "", rows("PASSWORD", "secret"));
        assertFalse(new String(template.saved("x"), StandardCharsets.UTF_8).contains("secret"));
        assertEquals("secret", Passwords.reveal(at("file/password").get(0)));
        inject("TextFileInput", "", rows("FILTER_STRING", "Base64: <"));
        assertEquals(
                "Base64: <",
                MarkedBase64.decode(at("filters/filter/filter_string").get(0)));
    }

    @Test
    void refusesWhatFitsNoChoice() {
        assertEquals(
                "Cannot inject row 2 of the rows as FIELD_TRIM_TYPE into the step 'it': It is \"all\", but must be one of: NONE, LEFT, RIGHT, BOTH.",
                refusal("CsvInput", rows("FIELD_TRIM_TYPE", "both", "all")));
        assertTrue(refusal("CsvInput", rows("FIELD_TYPE", 11L)).contains("one of: None, Number"));
        assertTrue(refusal("CsvInput", rows("HEADER_PRESENT", "1")).contains("Y or N"));
        assertTrue(refusal("CsvInput", rows("FIELD_LENGTH", "long")).contains("a whole number"));
        assertTrue(refusal("TableOutput", rows("PARTITION_DATA_PER", "week")).contains("DAY, MONTH"));
    }

    @Test
    void aConditionIsOneElement() {
        for (String xml : List.of("a > 1", "<conditions/>", "<condition/></compare><compare>", "<condition>")) {
            assertTrue(refusal("FilterRows", rows("CONDITION", xml)).contains("one element <condition>"), xml);
        }
    }
}
