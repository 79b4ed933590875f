//! Writing a file whole or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

/// Makes `contents` the content of `path`. If that fails, or the process is killed, any file
/// that was there is unchanged.
///
/// A symbolic link is followed and permissions are kept. A device or a pipe is simply written to.
pub fn replace_file(path: impl AsRef<Path>, contents: impl AsRef<[u8]>) -> io::Result<()> {
    let path = path.as_ref();
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|metadata| !metadata.is_file()) {
        return fs::write(path, contents);
    }
    let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    // A rename is atomic only within one file system, so the draft goes beside the target.
    let mut draft = tempfile::Builder::new()
        .prefix(".wordsearch-")
        .make_in(target.parent().unwrap_or(&target), |draft| fs::File::create_new(draft))?;
    if let Some(metadata) = existing {
        draft.as_file().set_permissions(metadata.permissions())?;
    }
    draft.write_all(contents.as_ref())?;
    draft.as_file().sync_all()?;
    draft.persist(&target)?;
    Ok(())
}
