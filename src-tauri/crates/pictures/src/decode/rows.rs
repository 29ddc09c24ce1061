//! Fitting decoded rows to the width that the next step expects.

/// Cuts each row, or pads it with zeros.
pub(super) fn with_row_length<S: Copy + Default>(samples: Vec<S>, from: usize, to: usize) -> Vec<S> {
    if from == to {
        return samples;
    }
    let kept = from.min(to);
    let mut fitted = vec![S::default(); samples.len() / from * to];
    for (target, row) in fitted.chunks_exact_mut(to).zip(samples.chunks_exact(from)) {
        target[..kept].copy_from_slice(&row[..kept]);
    }
    fitted
}
