//! The numbers that TIFF tags hold, by tag.

pub(crate) mod compression {
    pub(crate) const NONE: u32 = 1;
    pub(crate) const FAX_RUN_LENGTHS: u32 = 2;
    pub(crate) const FAX_GROUP_3: u32 = 3;
    pub(crate) const FAX_GROUP_4: u32 = 4;
    pub(crate) const LZW: u32 = 5;
    pub(crate) const OLD_JPEG: u32 = 6;
    pub(crate) const JPEG: u32 = 7;
    pub(crate) const DEFLATE: u32 = 8;
    pub(crate) const PACK_BITS: u32 = 32_773;
    pub(crate) const OLD_DEFLATE: u32 = 32_946;
    pub(crate) const JPEG_XL: u32 = 52_546;
    /// Of Sony, Samsung, Nikon, Kodak and Pentax.
    pub(crate) const OF_SENSORS: [u32; 7] = [32_767, 32_769, 32_770, 32_772, 34_713, 65_000, 65_535];
}

/// What the samples of a pixel mean.
pub(crate) mod photometric {
    pub(crate) const WHITE_IS_ZERO: u32 = 0;
    pub(crate) const BLACK_IS_ZERO: u32 = 1;
    pub(crate) const RGB: u32 = 2;
    pub(crate) const PALETTE: u32 = 3;
    pub(crate) const CMYK: u32 = 5;
    pub(crate) const YCBCR: u32 = 6;
    pub(crate) const COLOUR_FILTER_ARRAY: u32 = 32_803;
    pub(crate) const LINEAR_RAW: u32 = 34_892;
}

pub(crate) mod extra_samples {
    pub(crate) const PREMULTIPLIED_ALPHA: u32 = 1;
    pub(crate) const STRAIGHT_ALPHA: u32 = 2;
}

pub(crate) mod fill_order {
    pub(crate) const LOWEST_BIT_FIRST: u32 = 2;
}

pub(crate) mod planar_configuration {
    pub(crate) const SEPARATE_PLANES: u32 = 2;
}

pub(crate) mod predictor {
    pub(crate) const NONE: u32 = 1;
    pub(crate) const SAMPLES: u32 = 2;
    pub(crate) const FLOAT_BYTES: u32 = 3;
}

pub(crate) mod sample_format {
    pub(crate) const UNSIGNED: u32 = 1;
    pub(crate) const FLOAT: u32 = 3;
}
