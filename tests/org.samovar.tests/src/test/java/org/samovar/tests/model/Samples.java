package org.samovar.tests.model;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.Optional;
import org.eclipse.emf.common.util.EList;
import org.eclipse.emf.ecore.EObject;
import org.samovar.model.Transformation;
import org.samovar.model.settings.DeclarationCache;
import org.samovar.model.settings.Declarations;
import org.samovar.model.settings.Default;
import org.samovar.model.settings.Expand;
import org.samovar.model.settings.Initial;
import org.samovar.model.settings.Lenient;
import org.samovar.model.settings.Refers;
import org.samovar.model.settings.Required;
import org.samovar.model.settings.Spelling;
import org.samovar.model.settings.Unsupported;
import org.samovar.model.settings.Xml;
import org.samovar.model.xml.KettleDocument;

/** Declarations and documents for the tests of the model. */
final class Samples {
    static final Declarations DECLARATIONS = DeclarationCache.of(new Declarations() {
        @Override
        public Optional<Class<? extends Record>> step(String typeId) {
            return typeId.equals("Sample") ? Optional.of(Sample.class) : Optional.empty();
        }

        @Override
        public Optional<Class<? extends Record>> jobEntry(String typeId) {
            return step(typeId);
        }
    });

    static final String TRANSFORMATION = """
            <?xml version="1.0" encoding="UTF-8"?>
            <!-- nightly load -->
            <transformation>
              <info>
                <name>load</name>
                <parameters>
                  <parameter><name>DAY</name><default_value>1</default_value></parameter>
                </parameters>
                <unheard_of colour='red' />
              </info>
              <connection>
                <name>old</name>
                <type>FORGOTTEN_DB</type>
                <attributes>
                  <attribute><code>PORT</code><attribute>7</attribute></attribute>
                </attributes>
              </connection>
              <order>
                <hop> <from>READ</from><to>write</to> </hop>
              </order>
              <step>
                <name>read</name>
                <type>Sample</type>
                <title>a &#x26; b</title>
                <fields>
                  <!-- the key -->
                  <field>
                    <name>id</name>
                    <extra>kept</extra>
                  </field>
                  <field>
                    <name>city</name>
                  </field>
                </fields>
                <keys>
                  <key>k1</key>
                  <key/>
                </keys>
                <condition>
                  <conditions>
                    <condition>
                      <left>x</left>
                    </condition>
                  </conditions>
                </condition>
              </step>
              <step>
                <name>write</name>
                <type>Unknown</type>
                <script><![CDATA[a < b]]></script>
              </step>
              <step_error_handling>
                <error>
                  <source_step>read</source_step>
                  <target_step>gone</target_step>
                  <is_enabled>Y</is_enabled>
                </error>
              </step_error_handling>
            </transformation>
            """;

    static final String JOB = """
            <job>
            \t<name>nightly</name>
            \t<entries>
            \t\t<entry><name>run</name><type>Sample</type><title>first</title></entry>
            \t\t<entry><name>run</name><type>Sample</type><nr>1</nr></entry>
            \t\t<entry><name>RUN</name><type>Unknown</type></entry>
            \t</entries>
            \t<hops>
            \t\t<hop><from>RUN</from><to>run</to><to_nr>1</to_nr><evaluation>N</evaluation></hop>
            \t</hops>
            </job>""";

    public record Sample(
            @Xml({"title", "caption"}) @Expand @Initial("untitled")
            String title,

            @Default("Y") boolean header,
            @Spelling({"on", "off"}) boolean light,
            @Default("5") int rowLimit,
            @Lenient @Default("7") long forgiving,
            Colour colour,
            @Xml("fields/field") List<Item> fields,
            @Xml("keys/key") @Refers(Refers.To.INPUT_FIELD) List<String> keys,
            Optional<Condition> condition,
            Optional<String> remark,
            Target file,
            @Xml(".") Inline inline) {}

    public record Item(
            @Refers(Refers.To.INPUT_FIELD) @Required String name, int length) {}

    public record Condition(
            String left, @Xml("conditions/condition") List<Condition> conditions) {}

    public record Target(
            @Default("out") String name, @Unsupported boolean servlet) {}

    public record Inline(@Unsupported String password) {}

    public enum Colour {
        RED,
        @Spelling({"dark green", "2"})
        GREEN,
        @Unsupported
        BLUE
    }

    private Samples() {}

    static KettleDocument read(String xml) {
        return KettleDocument.read(xml.getBytes(UTF_8), DECLARATIONS);
    }

    static String write(KettleDocument document) {
        return new String(document.write(), UTF_8);
    }

    static String withSettings(String xml) {
        return "<transformation><step><name>s</name><type>Sample</type>" + xml + "</step></transformation>";
    }

    static EObject firstSettings(KettleDocument document) {
        return ((Transformation) document.root()).getSteps().get(0).getSettings();
    }

    static Object get(EObject object, String setting) {
        return object.eGet(object.eClass().getEStructuralFeature(setting));
    }

    static void set(EObject object, String setting, Object value) {
        object.eSet(object.eClass().getEStructuralFeature(setting), value);
    }

    @SuppressWarnings("unchecked")
    static EList<Object> list(EObject object, String setting) {
        return (EList<Object>) get(object, setting);
    }

    static EObject create(Class<? extends Record> type) {
        return DeclarationCache.of(DECLARATIONS).declaration(type).create();
    }
}
