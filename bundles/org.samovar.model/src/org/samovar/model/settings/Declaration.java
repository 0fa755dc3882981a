package org.samovar.model.settings;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.eclipse.emf.common.notify.Adapter;
import org.eclipse.emf.common.notify.impl.AdapterImpl;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EPackage;
import org.eclipse.emf.ecore.EcoreFactory;
import org.eclipse.emf.ecore.impl.DynamicEObjectImpl;
import org.eclipse.emf.ecore.impl.EPackageImpl;

/** A record of settings, and the dynamic EMF class whose instances hold them as typed. */
public final class Declaration extends AdapterImpl {
    private final Class<? extends Record> type;
    private final EClass eClass = EcoreFactory.eINSTANCE.createEClass();
    private final List<Setting> settings = new ArrayList<>();

    private Declaration(Class<? extends Record> type) {
        this.type = type;
        EPackage ePackage = EcoreFactory.eINSTANCE.createEPackage();
        ePackage.setName(type.getSimpleName());
        ePackage.setNsURI("urn:samovar:settings:" + type.getName());
        ePackage.getEClassifiers().add(eClass);
        eClass.setName(type.getSimpleName());
        eClass.eAdapters().add(this);
    }

    /** Records that are in {@code made} are not made again, which lets a record contain its own type. */
    static Declaration make(Class<? extends Record> type, Map<Class<?>, Declaration> made) {
        Declaration declaration = made.get(type);
        if (declaration == null) {
            declaration = new Declaration(type);
            made.put(type, declaration);
            for (RecordComponent component : type.getRecordComponents()) {
                Setting setting = new Setting(component, made);
                declaration.settings.add(setting);
                declaration.eClass.getEStructuralFeatures().add(setting.feature());
            }
        }
        return declaration;
    }

    /** Fills EMF's lazy caches, so that threads can share the class. */
    void freeze() {
        ((EPackageImpl) eClass.getEPackage()).freeze();
    }

    /** The declaration from which a class of settings was made. */
    public static Declaration of(EClass eClass) {
        for (Adapter adapter : eClass.eAdapters()) {
            if (adapter instanceof Declaration declaration) {
                return declaration;
            }
        }
        throw new IllegalArgumentException(eClass.getName() + " is not a class of settings");
    }

    public Class<? extends Record> type() {
        return type;
    }

    public EClass eClass() {
        return eClass;
    }

    /** In the order of the record's components. */
    public Setting setting(String name) {
        return settings.get(eClass.getFeatureID(eClass.getEStructuralFeature(name)));
    }

    public List<Setting> settings() {
        return Collections.unmodifiableList(settings);
    }

    /** The settings of a new step or list item, with their {@link Initial} texts. */
    public EObject create() {
        EObject object = createBlank();
        for (Setting setting : settings) {
            setting.initialise(object);
        }
        return object;
    }

    /** Settings as they are where every tag is absent. A nested record that is null counts as blank too. */
    public EObject createBlank() {
        return new DynamicEObjectImpl(eClass);
    }

    Record construct(Object[] values) {
        Class<?>[] types = new Class<?>[values.length];
        for (int i = 0; i < types.length; i++) {
            types[i] = settings.get(i).componentType();
        }
        try {
            Constructor<? extends Record> constructor = type.getDeclaredConstructor(types);
            constructor.setAccessible(true);
            return constructor.newInstance(values);
        } catch (InvocationTargetException e) {
            throw e.getCause() instanceof RuntimeException refusal ? refusal : new IllegalStateException(e.getCause());
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Cannot make a " + type.getName(), e);
        }
    }
}
