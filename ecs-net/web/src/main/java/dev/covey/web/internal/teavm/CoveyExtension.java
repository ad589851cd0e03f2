package dev.covey.web.internal.teavm;

import org.teavm.backend.wasm.TeaVMWasmGCHost;
import org.teavm.backend.wasm.WasmGCTarget;
import org.teavm.classlib.impl.JCLPlugin;
import org.teavm.vm.spi.After;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/** Makes TeaVM build Covey's ordinary jars, and makes what it builds compute as a JVM does. */
@After(JCLPlugin.class)
public final class CoveyExtension implements TeaVMPlugin {
    @Override
    public void install(TeaVMHost host) {
        host.add(new JvmBranchRemoval());
        host.add(new Overlays(Overlays.FOR_ALL));
        host.add(new ReferenceFields());
        host.add(new StrictMathWarning());
        host.add(RecordMethods.BOOTSTRAP, new RecordMethods());
        if (host.getExtension(TeaVMWasmGCHost.class) instanceof WasmGCTarget target) {
            // Otherwise a null, a bad index or a bad cast is a trap, which no catch or finally sees.
            target.setStrict(true);
            host.add(new OperatorCorrection());
        } else {
            host.add(new Overlays(Overlays.FOR_JAVASCRIPT));
            host.add(new UnalignedViews());
        }
    }
}
