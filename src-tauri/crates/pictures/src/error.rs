//! Why a file is not a usable picture. The UI words these from its catalogue; the English here is for the lab.

use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error, Serialize, TS)]
#[serde(tag = "code", rename_all = "camelCase")]
pub enum PictureError {
    #[error("the file is empty")]
    EmptyFile,
    #[error("the file is cut short; copy or download it again")]
    CutShort,
    #[error("the file is not a picture")]
    NotAPicture,
    #[error("{format} is not supported; save the picture as JPEG or PNG")]
    UnsupportedFormat { format: String },
    #[error("this kind of {format} is not supported; save the picture as an ordinary JPEG or PNG")]
    UnsupportedVariant { format: String },
    #[error("the picture is under {pixels} pixels on a side")]
    PictureTooSmall { pixels: u32 },
    #[error("the file is over {megabytes} MB")]
    FileTooLarge { megabytes: u32 },
    #[error("the picture is over {megapixels} megapixels")]
    TooManyPixels { megapixels: u32 },
    #[error("the picture needs {megabytes} MB of memory, which is not free")]
    OutOfMemory { megabytes: u32 },
    #[error("the picture is damaged: {detail}")]
    DamagedPicture { detail: String },
    #[error("the file cannot be read: {detail}")]
    Unreadable { detail: String },
    #[error("the crop or the grid does not fit the picture")]
    BadCrop,
}

impl PictureError {
    pub(crate) fn damaged(detail: impl ToString) -> Self {
        Self::DamagedPicture { detail: detail.to_string().lines().next().unwrap_or_default().into() }
    }

    pub(crate) fn unsupported(format: impl Into<String>) -> Self {
        Self::UnsupportedFormat { format: format.into() }
    }

    pub(crate) fn unsupported_variant(format: impl Into<String>) -> Self {
        Self::UnsupportedVariant { format: format.into() }
    }
}

impl From<std::io::Error> for PictureError {
    fn from(error: std::io::Error) -> Self {
        Self::Unreadable { detail: error.to_string() }
    }
}
