//! Giving a draft all that the file it will replace has, apart from the content.

use std::{fs::File, io};

/// Its owner, group, permissions, access list and other extended attributes. It fails if any of that does, or if the
/// old file has hard links.
#[cfg(target_os = "linux")]
pub fn make_alike(draft: &File, old: &File) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, fchown};

    use rustix::fs::{XattrFlags, fremovexattr, fsetxattr};

    let metadata = old.metadata()?;
    if metadata.nlink() > 1 {
        return Err(io::ErrorKind::TooManyLinks.into());
    }
    fchown(draft, Some(metadata.uid()), Some(metadata.gid()))?;
    // The draft may have inherited an access list from its folder.
    let (inherited, wanted) = (attributes(draft)?, attributes(old)?);
    for name in inherited.keys().filter(|&name| !wanted.contains_key(name)) {
        fremovexattr(draft, &name[..])?;
    }
    for (name, value) in &wanted {
        if inherited.get(name) != Some(value) {
            fsetxattr(draft, &name[..], value, XattrFlags::empty())?;
        }
    }
    draft.set_permissions(metadata.permissions())
}

#[cfg(target_os = "linux")]
fn attributes(file: &File) -> io::Result<std::collections::BTreeMap<Vec<u8>, Vec<u8>>> {
    use rustix::fs::{fgetxattr, flistxattr};

    /// Linux allows no longer value, or list of names.
    const LONGEST: usize = 1 << 16;
    let mut names = vec![0; LONGEST];
    let length = match flistxattr(file, &mut names[..]) {
        Err(rustix::io::Errno::NOTSUP) => 0,
        length => length?,
    };
    let names = names[..length].split(|&byte| byte == 0);
    let with_value = |name: &[u8]| {
        let mut value = vec![0; LONGEST];
        let length = fgetxattr(file, name, &mut value[..])?;
        Ok((name.into(), value[..length].into()))
    };
    names
        .filter(|name| !name.is_empty())
        .map(with_value)
        .collect()
}

/// Elsewhere we cannot read an access list, so no draft can be known to have the same.
#[cfg(not(target_os = "linux"))]
pub fn make_alike(_draft: &File, _old: &File) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
