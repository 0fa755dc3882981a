package org.samovar.script.kettle;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.samovar.core.value.MissingFieldException;
import org.samovar.engine.step.Rejects;

/** What a user's class extends. Its fields are Kettle's, which users' code names. */
public abstract class TransformClassBase extends StepInterface {
    public boolean first = true;
    public final Data data = new Data();
    public final StepMetaInterface meta = data;
    public final TransformClassBase parent = this;
    public final VariableSpace log = this;

    private final ClassHost host;
    private final Map<Fields, Map<String, FieldHelper>> helpers = new EnumMap<>(Fields.class);

    /** Which rows a field is of. */
    public enum Fields {
        In,
        Out,
        Info
    }

    /** The layouts. */
    public static final class Data implements StepDataInterface, StepMetaInterface {
        public RowMetaInterface inputRowMeta;
        public RowMetaInterface outputRowMeta;
    }

    protected TransformClassBase(ClassHost host) {
        super(host.run(), host.declared(), host.tally());
        this.host = host;
        data.inputRowMeta = getInputRowMeta();
        data.outputRowMeta = getOutputRowMeta();
    }

    /** Called until it returns false. */
    public abstract boolean processRow(StepMetaInterface smi, StepDataInterface sdi) throws KettleException;

    public boolean init(StepMetaInterface smi, StepDataInterface sdi) {
        return true;
    }

    public boolean initImpl(StepMetaInterface smi, StepDataInterface sdi) {
        return true;
    }

    public void dispose(StepMetaInterface smi, StepDataInterface sdi) {}

    public void disposeImpl(StepMetaInterface smi, StepDataInterface sdi) {}

    /** The output ends when {@link #processRow} returns false. */
    public void setOutputDone() {}

    public Object[] getRow() throws KettleException {
        return host.take(host.main());
    }

    public Object[] getRowFrom(RowSet hop) throws KettleStepException {
        return host.take(hop);
    }

    public void putRow(RowMetaInterface fields, Object[] row) throws KettleStepException {
        host.put(fields, row, null);
    }

    public void putRowTo(RowMetaInterface fields, Object[] row, RowSet hop) throws KettleStepException {
        host.put(fields, row, hop.getDestinationStepName());
    }

    public void putError(
            RowMetaInterface fields, Object[] row, long errors, String description, String fieldNames, String code)
            throws KettleStepException {
        host.reject(
                fields,
                row,
                new Rejects.Reject(
                        0,
                        errors,
                        Objects.toString(fieldNames, ""),
                        Objects.toString(description, ""),
                        Objects.toString(code, "")));
    }

    public Object[] createOutputRow(Object[] row, int size) {
        return RowDataUtil.createResizedCopy(host.dropsInput() ? null : row, size);
    }

    public String getParameter(String tag) {
        return host.tags().parameters().get(tag);
    }

    public RowSet findInfoRowSet(String tag) throws KettleException {
        return findInputRowSet(stepOf(tag, host.tags().infoSteps()));
    }

    public RowSet findTargetRowSet(String tag) throws KettleException {
        RowSet hop = findOutputRowSet(stepOf(tag, host.tags().targetSteps()));
        if (hop == null) {
            throw new KettleException("No enabled hop leads to the step with the tag '" + tag + "'.");
        }
        return hop;
    }

    public RowSet findInputRowSet(String step) throws KettleStepException {
        return host.from(step);
    }

    /** Null if no hop leads there. */
    public RowSet findOutputRowSet(String step) throws KettleStepException {
        return host.run().hasHopTo(step) ? new RowSet(step, null, null) : null;
    }

    private static String stepOf(String tag, Map<String, String> steps) throws KettleException {
        if (steps.getOrDefault(tag, "").isEmpty()) {
            throw new KettleException("No step has the tag '" + tag + "'.");
        }
        return steps.get(tag);
    }

    public FieldHelper get(Fields rows, String name) throws KettleStepException {
        Map<String, FieldHelper> known = helpers.computeIfAbsent(rows, _ -> new HashMap<>());
        try {
            return known.computeIfAbsent(
                    name,
                    _ -> new FieldHelper(
                            rows == Fields.In
                                    ? data.inputRowMeta
                                    : rows == Fields.Out ? data.outputRowMeta : host.infoWith(name),
                            name));
        } catch (MissingFieldException e) {
            throw new KettleStepException(e.getMessage());
        }
    }
}
