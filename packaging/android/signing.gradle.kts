
android {
    val upload = signingConfigs.create("upload") {
        storeFile = file(System.getenv("ANDROID_KEYSTORE"))
        storePassword = System.getenv("ANDROID_KEY_PASSWORD")
        keyAlias = System.getenv("ANDROID_KEY_ALIAS")
        keyPassword = System.getenv("ANDROID_KEY_PASSWORD")
    }
    buildTypes.getByName("release").signingConfig = upload
}
