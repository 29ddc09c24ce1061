<?xml version="1.0" encoding="utf-8"?>
<!-- Photos stay out of the cloud. From Android 12, everything goes along in a direct transfer to the player's new phone. -->
<data-extraction-rules>
  <cloud-backup>
    <exclude domain="root" path="." />
    <exclude domain="file" path="." />
    <exclude domain="database" path="." />
    <exclude domain="sharedpref" path="." />
    <exclude domain="external" path="." />
  </cloud-backup>
  <device-transfer />
</data-extraction-rules>
